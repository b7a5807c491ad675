import { codedError, requireBoolean, requireInteger } from '#internal';
import type { GridStore } from '../grid/store';
import { CellTree } from './cell-tree';
import type { Estimate } from './expansion';
import { type CellTest, type Movement, readCells } from './movement';
import type { Goal, PathOptions } from './types';

/** With more links than this one is always near, and measuring to it costs more than it saves. */
const MOST_ENTRANCES = 32;

/** Where a path may end, checked and copied. */
export interface Target {
  /** Absent if the goal is a test. */
  readonly goals: readonly number[] | undefined;
  /** The same goals, if there are any. */
  readonly tree: CellTree | undefined;
  readonly isGoal: CellTest;
  readonly within: number;
  readonly nearest: boolean;
}

export function readTarget(grid: GridStore, goal: Goal, options: PathOptions): Target {
  const within = options.within === undefined ? 0 : requireInteger('within', options.within, 0);
  const nearest = requireBoolean('nearest', options.nearest);
  if (typeof goal === 'function') {
    if (within === 0 && !nearest) {
      return {
        goals: undefined,
        tree: undefined,
        isGoal: readCells(grid, 'goal', goal)!,
        within,
        nearest,
      };
    }
    const name = nearest ? 'nearest' : 'within';
    throw codedError('invalid-option', `${name} needs goals that are points, not a test.`, {
      name,
    });
  }
  const goals = grid.cellsOf(goal, 'The goal');
  const set = new Set(goals);
  const tree = set.size > 0 ? new CellTree(grid, set) : undefined;
  const isGoal: CellTest =
    tree && within > 0 ? (cell) => tree.span(cell, 1, within) <= within : (cell) => set.has(cell);
  return { goals, tree, isGoal, within, nearest };
}

/** A lower bound on the cost to the target, if a useful one is known. */
export function estimateFor(movement: Movement, { tree, within }: Target): Estimate | undefined {
  const [cheapest] = movement.costBounds();
  if (!tree || cheapest === 0) return undefined;
  const { grid } = movement;
  const { diagonalCost, linksFrom } = grid;
  const reach = within * (grid.neighbours === 8 ? diagonalCost : 1);
  const onFoot: Estimate = (cell) =>
    cheapest * Math.max(0, tree.roughSpan(cell, diagonalCost) - reach);
  if (linksFrom.size === 0) return onFoot;

  // A path with links walks to the entrance of its first, and on from the exit of its last.
  let lastLeg = Infinity;
  for (const ends of linksFrom.values()) {
    for (const [exit, cost] of ends) lastLeg = Math.min(lastLeg, cost + onFoot(exit));
  }
  if (linksFrom.size > MOST_ENTRANCES) return (cell) => Math.min(onFoot(cell), lastLeg);
  const entrances = new CellTree(grid, linksFrom.keys());
  return (cell) =>
    Math.min(onFoot(cell), lastLeg + cheapest * entrances.roughSpan(cell, diagonalCost));
}
