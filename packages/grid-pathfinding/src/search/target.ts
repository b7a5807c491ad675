import { codedError, requireBoolean, requireInteger } from '#internal';
import type { GridStore } from '../grid/store';
import type { Estimate } from './expansion';
import { type CellTest, type Movement, readCells } from './movement';
import type { Goal, PathOptions } from './types';

/** Past this many goals or link entrances, measuring to each costs more than it saves. */
const MOST_MEASURED = 32;

/** Where a path may end, checked and copied. */
export interface Target {
  /** Absent if the goal is a test. */
  readonly goals: readonly number[] | undefined;
  readonly isGoal: CellTest;
  readonly within: number;
  readonly nearest: boolean;
}

export function readTarget(grid: GridStore, goal: Goal, options: PathOptions): Target {
  const within = options.within === undefined ? 0 : requireInteger('within', options.within, 0);
  const nearest = requireBoolean('nearest', options.nearest);
  if (typeof goal === 'function') {
    if (within === 0 && !nearest) {
      return { goals: undefined, isGoal: readCells(grid, 'goal', goal)!, within, nearest };
    }
    const name = nearest ? 'nearest' : 'within';
    throw codedError('invalid-option', `${name} needs goals that are points, not a test.`, {
      name,
    });
  }
  const goals = grid.cellsOf(goal, 'The goal');
  const set = new Set(goals);
  const isGoal: CellTest =
    within === 0
      ? (cell) => set.has(cell)
      : (cell) => goals.some((each) => grid.span(cell, each, 1) <= within);
  return { goals, isGoal, within, nearest };
}

/** The length of the shortest walk on open ground from a cell to any of `others`. */
export function spanToAny(
  grid: GridStore,
  cell: number,
  others: readonly number[],
  diagonal: number,
): number {
  let least = Infinity;
  for (const other of others) least = Math.min(least, grid.span(cell, other, diagonal));
  return least;
}

/** A lower bound on the cost to the target, if a useful one is known. */
export function estimateFor(movement: Movement, { goals, within }: Target): Estimate | undefined {
  const [cheapest] = movement.costBounds();
  if (!goals?.length || goals.length > MOST_MEASURED || cheapest === 0) return undefined;
  const { grid } = movement;
  const { diagonalCost, linksFrom } = grid;
  const reach = within * (grid.neighbours === 8 ? diagonalCost : 1);
  const onFoot: Estimate = (cell) =>
    cheapest * Math.max(0, spanToAny(grid, cell, goals, diagonalCost) - reach);
  if (linksFrom.size === 0) return onFoot;

  // A path with links walks to the entrance of its first, and on from the exit of its last.
  let lastLeg = Infinity;
  for (const ends of linksFrom.values()) {
    for (const [exit, cost] of ends) lastLeg = Math.min(lastLeg, cost + onFoot(exit));
  }
  if (linksFrom.size > MOST_MEASURED) return (cell) => Math.min(onFoot(cell), lastLeg);
  const entrances = [...linksFrom.keys()];
  return (cell) =>
    Math.min(onFoot(cell), lastLeg + cheapest * spanToAny(grid, cell, entrances, diagonalCost));
}
