import type { Running, SolveResult } from '@parlour/cards';
import type { Job } from './solver.worker';

export interface Controls {
  signal?: AbortSignal;
  onProgress?: (work: number) => void;
}

/** Solves a game of patience off the main thread. Rejects with the signal's reason if it aborts. */
export async function solveInWorker(job: Job, controls: Controls = {}): Promise<SolveResult> {
  const { signal, onProgress } = controls;
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  const ended = new AbortController();
  try {
    return await new Promise<SolveResult>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? 'The worker did not load.'));
      };
      worker.onmessage = ({ data }: MessageEvent<Running | SolveResult>) => {
        if (data.status === 'running') onProgress?.(data.work);
        else resolve(data);
      };
      worker.postMessage(job);
    });
  } finally {
    ended.abort();
    worker.terminate();
  }
}
