import { createGrid, flowField, type Grid } from '@parlour/grid-pathfinding';
import { ahead, DIRECTIONS } from './motion';
import type { Direction, Level, Point } from './types';

/** The steps from a cell to some goal: `Infinity` from a wall, from outside, or with no way. */
export type Distances = (from: Point) => number;

const grids = new WeakMap<readonly string[], Grid>();

/** The grid of a level's rows. States stay plain JSON, so grids are kept beside them. */
export function gridOf(rows: readonly string[]): Grid {
  let grid = grids.get(rows);
  if (!grid) {
    const cost = ({ x, y }: Point): number => (rows[y]![x] === '1' ? Infinity : 1);
    grid = createGrid({ width: rows[0]!.length, height: rows.length, cost });
    grids.set(rows, grid);
  }
  return grid;
}

/** How many cells are open straight ahead, up to `most`. The edge blocks like a wall. */
export function room(level: Level, from: Point, direction: Direction, most: number): number {
  const grid = gridOf(level.rows);
  let cells = 0;
  while (cells < most && grid.isOpen(ahead(from, direction, cells + 1))) cells++;
  return cells;
}

export const canStep = (level: Level, from: Point, direction: Direction): boolean =>
  room(level, from, direction, 1) === 1;

/** The corridor at a place between cells or, on a wall, the nearest one beside it. */
export function corridorAt(level: Level, place: Point): Point | undefined {
  const under = { x: Math.round(place.x), y: Math.round(place.y) };
  const distance = ({ x, y }: Point): number => Math.hypot(x - place.x, y - place.y);
  return [under, ...DIRECTIONS.map((way) => ahead(under, way))]
    .filter((cell) => gridOf(level.rows).isOpen(cell))
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function distancesTo(level: Level, goal: Point, avoid?: readonly Point[]): Distances {
  const grid = gridOf(level.rows);
  const field = flowField(grid, goal, { avoid });
  return (from) => (grid.isOpen(from) ? field.costAt(from) : Infinity);
}

/**
 * A step along a shortest way. Of several, it is the first clockwise from `favourite`. Saves replay
 * these choices, so they rest on distances alone, never on the path that a search happens to find.
 */
export function stepNearer(
  distances: Distances,
  from: Point,
  favourite: Direction,
): Direction | undefined {
  const first = DIRECTIONS.indexOf(favourite);
  const here = distances(from);
  if (here === Infinity) return undefined;
  return [...DIRECTIONS.slice(first), ...DIRECTIONS.slice(0, first)].find(
    (direction) => distances(ahead(from, direction)) < here,
  );
}
