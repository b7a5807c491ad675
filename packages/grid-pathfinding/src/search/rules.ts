import {
  codedError,
  invalidOption,
  type OptionNames,
  quote,
  readLimit,
  requireBoolean,
  requireInteger,
} from '#internal';
import { MAX_COST } from '../grid/options';
import type { GridStore } from '../grid/store';
import type { Point } from '../grid/types';
import { type CellTest, costNames, Movement, readCells } from './movement';
import type { MoveOptions } from './types';

/** The heading of a unit that has not moved yet, or has just taken a link. */
export const NO_HEADING = 8;

export const moveNames: OptionNames<MoveOptions> = {
  ...costNames,
  endsMove: true,
  noStop: true,
  size: true,
  turnCost: true,
  fewestTurns: true,
  heading: true,
  maxSteps: true,
  maxCost: true,
  leaveBlockedStart: true,
};

/** `MoveOptions` and the starts, checked and copied. */
export interface Rules {
  readonly movement: Movement;
  readonly starts: readonly number[];
  /** The heading at each start. */
  readonly headings: readonly number[];
  /** These two are asked of the unit's top left cell, and answer for all of it. */
  readonly endsMove: CellTest | undefined;
  readonly noStop: CellTest | undefined;
  readonly turnCost: number;
  readonly fewestTurns: boolean;
  readonly maxSteps: number;
  readonly maxCost: number;
}

export function readRules(
  grid: GridStore,
  from: Point | readonly Point[],
  options: MoveOptions,
): Rules {
  const starts = grid.cellsOf(from, 'The start');
  const { turnCost = 0, maxSteps = Infinity } = options;
  if (!(typeof turnCost === 'number' && turnCost >= 0 && turnCost <= MAX_COST)) {
    throw invalidOption('turnCost', 'a number from 0 to 1e15', turnCost);
  }
  const movement = new Movement(grid, options, starts);
  const covering = (name: 'endsMove' | 'noStop'): CellTest | undefined => {
    const test = readCells(grid, name, options[name]);
    return test && movement.covering(test);
  };
  return {
    movement,
    starts,
    headings: starts.map((start) => readHeading(grid, start, options.heading)),
    endsMove: covering('endsMove'),
    noStop: covering('noStop'),
    turnCost,
    fewestTurns: requireBoolean('fewestTurns', options.fewestTurns),
    maxSteps: maxSteps === Infinity ? maxSteps : requireInteger('maxSteps', maxSteps, 0),
    maxCost: readLimit('maxCost', options.maxCost),
  };
}

function readHeading(grid: GridStore, start: number, heading: Point | undefined): number {
  if (heading === undefined) return NO_HEADING;
  const { x, y } = grid.pointOf(start);
  const found = grid.directions.find(
    (direction) =>
      grid.stepX(y, direction) === heading?.x && grid.stepY(x, direction) === heading.y,
  );
  if (found !== undefined) return found;
  throw codedError(
    'invalid-option',
    `heading must be the offset from the start to a neighbour, such as { x: 1, y: 0 }, not (${quote(heading?.x)}, ${quote(heading?.y)}).`,
    { name: 'heading' },
  );
}

/** Whether every step that the rules allow costs the same, so that the fewest steps are best. */
export function hasEqualSteps({ movement, turnCost, fewestTurns }: Rules): boolean {
  const { grid } = movement;
  const [min, max] = movement.costBounds();
  if (min !== max || turnCost > 0 || fewestTurns) return false;
  if (grid.neighbours === 8 && grid.diagonalCost !== 1) return false;
  for (const ends of grid.linksFrom.values()) {
    for (const cost of ends.values()) if (cost !== min) return false;
  }
  return true;
}
