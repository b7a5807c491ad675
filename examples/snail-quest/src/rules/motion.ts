import type { Direction, Mover, Point } from './types';

export const TICKS_PER_SECOND = 30;

/** The width of a cell. Positions are whole units, so every machine computes the same game. */
export const CELL = 84;
/** In units a tick. */
export const SNAIL_SPEED = 12;

/** Clockwise. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

const OFFSETS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const opposite = (direction: Direction): Direction =>
  DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4]!;

export const sameCell = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const manhattan = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function ahead({ x, y }: Point, direction: Direction, cells = 1): Point {
  const offset = OFFSETS[direction];
  return { x: x + offset.x * cells, y: y + offset.y * cells };
}

/** The cell that most of a mover is in. */
export const cellOf = (mover: Mover): Point =>
  ahead(mover, mover.facing, mover.progress * 2 >= CELL ? 1 : 0);

/** Where a mover is, in fractions of cells. */
export const placeOf = (mover: Mover): Point => ahead(mover, mover.facing, mover.progress / CELL);

const unitsOf = ({ x, y, facing, progress }: Mover): Point =>
  ahead({ x: x * CELL, y: y * CELL }, facing, progress);

/** The units between two movers. */
export const gap = (a: Mover, b: Mover): number => manhattan(unitsOf(a), unitsOf(b));

/** Moves on. Units beyond the next cell stay as progress from that cell. */
export function advance<Moving extends Mover>(mover: Moving, units: number): Moving {
  const progress = mover.progress + units;
  if (progress < CELL) return { ...mover, progress };
  return { ...mover, ...ahead(mover, mover.facing), progress: progress - CELL };
}

/** The same place between two cells, facing the other way. */
export function turnBack(mover: Mover): Mover {
  const { facing, progress } = mover;
  return { ...ahead(mover, facing), facing: opposite(facing), progress: CELL - progress };
}
