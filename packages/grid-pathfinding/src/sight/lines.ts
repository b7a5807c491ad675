import type { GridStore } from '../grid/store';
import type { Point } from '../grid/types';

/** Is told of each step along a line, with the share of the line done. False ends the walk. */
export type StepVisitor = (from: number, direction: number, to: number, done: number) => boolean;

/** The shorter way from one coordinate to another. Halfway round, it is the one that does not wrap. */
function offset(from: number, to: number, side: number, wraps: boolean): number {
  const direct = to - from;
  return wraps && Math.abs(direct) > side / 2 ? direct - Math.sign(direct) * side : direct;
}

/** The shortest offset from one point to another. */
export function offsetBetween(grid: GridStore, a: Point, b: Point): Point {
  return {
    x: offset(a.x, b.x, grid.width, grid.wrapsX),
    y: offset(a.y, b.y, grid.height, grid.wrapsY),
  };
}

/**
 * Walks through every square that the line between two centres crosses. The step is diagonal only
 * where the line goes exactly through a corner. Returns whether the visitor let it reach the end.
 */
export function walkSquares(grid: GridStore, a: number, b: number, visit: StepVisitor): boolean {
  let { x, y } = grid.pointOf(a);
  const line = offsetBetween(grid, { x, y }, grid.pointOf(b));
  const across = Math.abs(line.x);
  const down = Math.abs(line.y);
  const horizontal = line.x > 0 ? 0 : 4;
  const vertical = line.y > 0 ? 2 : 6;
  const diagonal = line.y > 0 ? 1 + horizontal / 2 : 7 - horizontal / 2;
  for (let cell = a, columns = 0, rows = 0; columns < across || rows < down; ) {
    const lead = (2 * columns + 1) * down - (2 * rows + 1) * across;
    const done = lead <= 0 ? (columns + 0.5) / across : (rows + 0.5) / down;
    if (lead <= 0) {
      x += line.x > 0 ? 1 : -1;
      columns++;
    }
    if (lead >= 0) {
      y += line.y > 0 ? 1 : -1;
      rows++;
    }
    const next = grid.cellAt(x, y);
    if (!visit(cell, lead === 0 ? diagonal : lead < 0 ? horizontal : vertical, next, done)) {
      return false;
    }
    cell = next;
  }
  return true;
}

/**
 * Walks the straightest chain of hexes between two cells. Where the line runs between two hexes,
 * `side` (1 or -1) says which is taken. Returns whether the visitor let it reach the end.
 */
export function walkHexes(
  grid: GridStore,
  a: number,
  b: number,
  side: number,
  visit: StepVisitor,
): boolean {
  const from = centreOf(grid, a);
  const line = offsetBetween(grid, from, centreOf(grid, b));
  const steps = grid.span(a, b, 1);
  // Lines of hexes lie √3/2 apart, so the square of a distance across them counts three quarters.
  const [weightX, weightY] = grid.hexRows ? [1, 0.75] : [0.75, 1];
  let cell = a;
  let [x, y] = [0, 0];
  for (let step = 1; step <= steps; step++) {
    const aimX = (line.x * step) / steps + side * 1e-6;
    const aimY = (line.y * step) / steps + side * 3e-7;
    let best = { direction: 0, x, y, miss: Infinity };
    for (const direction of grid.directions) {
      const move = hexMove(grid, direction);
      const miss = weightX * (x + move.x - aimX) ** 2 + weightY * (y + move.y - aimY) ** 2;
      if (miss < best.miss) best = { direction, x: x + move.x, y: y + move.y, miss };
    }
    const next = grid.neighbour(cell, best.direction);
    if (next < 0 || !visit(cell, best.direction, next, step / steps)) return false;
    ({ x, y } = best);
    cell = next;
  }
  return true;
}

function centreOf(grid: GridStore, cell: number): Point {
  const { x, y } = grid.pointOf(cell);
  return grid.hexRows ? { x: x + grid.shiftOf(y) / 2, y } : { x, y: y + grid.shiftOf(x) / 2 };
}

/** How a step moves the centre: the mean of its offsets from a shifted line and from another. */
function hexMove(grid: GridStore, direction: number): Point {
  return {
    x: (grid.stepX(0, direction) + grid.stepX(1, direction)) / 2,
    y: (grid.stepY(0, direction) + grid.stepY(1, direction)) / 2,
  };
}
