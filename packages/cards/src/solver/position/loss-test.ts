import type { Board } from './board';
import { Deadlocks } from './deadlock';
import { NeighbourShortage, PartnerShortage } from './shortage';

/** Tells, without a search, that some of a board's positions are lost. It is never wrong. */
export interface LossTest {
  isLost(): boolean;
  /** Slower, and finds more. */
  isLostInAnyOrder?(): boolean;
}

/** The test that the rules allow, if there is one. */
export function lossTestFor(board: Board): LossTest | undefined {
  const { keepsRuns, clearsBy } = board.model;
  if (keepsRuns) return new Deadlocks(board);
  if (clearsBy === 'neighbours') return new NeighbourShortage(board);
  return clearsBy === 'pairs' ? new PartnerShortage(board) : undefined;
}
