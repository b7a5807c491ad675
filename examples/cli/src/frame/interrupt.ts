// Ctrl-C is caught only around work that looks out for it. At any other time, such as while a huge
// file is parsed, the system's own answer is the prompt one: it ends the process.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Host } from '../terminal/host';

export interface Interrupt {
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** Runs work that watches `signal`, and lets the event loop turn. */
  during<Result>(work: () => Promise<Result>): Promise<Result>;
}

export function createInterrupt({ signals }: Host): Interrupt {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  return {
    signal: controller.signal,
    async during(work) {
      if (controller.signal.aborted) return work();
      signals.on('SIGINT', abort);
      try {
        return await work();
      } finally {
        await nextTurn();
        // npm passes a Ctrl-C on a second time, which must not cut off the partial result.
        if (!controller.signal.aborted) signals.off('SIGINT', abort);
      }
    },
  };
}
