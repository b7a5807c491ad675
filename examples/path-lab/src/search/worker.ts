import { createSearchWorker } from 'example-shell';
import type { Searches } from './lab.worker';

export const worker = createSearchWorker<Searches>(
  () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
);
