import { createSearchWorker } from 'example-shell';
import type { PatienceSession, PatienceState, WinningLine } from '../game';
import type { Searches } from './solver.worker';

export const solver = createSearchWorker<Searches>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);

/** The last winning line found in each game. The next search starts from it, so hints never circle. */
export const winningLines = new WeakMap<PatienceSession, WinningLine>();

/** The positions of a game, from its start to the present one. */
export function historyOf(session: PatienceSession): PatienceState[] {
  return Array.from({ length: session.position + 1 }, (_, position) => session.stateAt(position));
}
