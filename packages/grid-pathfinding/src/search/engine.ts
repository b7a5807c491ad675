import type { StopReason } from '#internal';
import type { Derived, GridStore } from '../grid/store';
import type { PathOutline, PathResult, UnreachableCause } from './types';
import type { VisitedCells } from './visited-cells';

/** The result of any search for a path, with or without its cells. */
export type Outcome = PathResult<PathOutline>;

/** One search for a path, under way. */
export interface Engine {
  readonly work: number;
  /** If set, each cell that is expanded is added to it. */
  visited: VisitedCells | undefined;
  /** Works until `work` reaches `target`; returns the result if there is one by then. */
  advance(target: number): Outcome | undefined;
  giveUp(reason: StopReason): Outcome;
  /** The cells that wait to be expanded, perhaps with some that have been. */
  frontier(): number[];
}

/** A search that is over before it starts. */
export function hopeless(algorithm: Outcome['algorithm'], cause: UnreachableCause): Engine {
  const outcome: Outcome = { status: 'unreachable', cause, work: 0, algorithm };
  return {
    work: 0,
    visited: undefined,
    advance: () => outcome,
    giveUp: () => outcome,
    frontier: () => [],
  };
}

/** What the searches ask of a grid's regions, once something has worked them out. */
export interface KnownRegions extends Derived {
  /** Takes in the edits so far. */
  settle(): this;
  /** Once settled, there is no way between open cells for which this differs. */
  regionOf(cell: number): number;
}

export function knownRegions(grid: GridStore): KnownRegions | undefined {
  return (grid.derived.regions as KnownRegions | undefined)?.settle();
}

export function knownApart(grid: GridStore, a: number, b: number): boolean {
  const regions = knownRegions(grid);
  return regions !== undefined && regions.regionOf(a) !== regions.regionOf(b);
}
