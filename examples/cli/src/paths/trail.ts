import type { Grid, Point } from '@parlour/grid-pathfinding';

function stepTowards(grid: Grid, from: Point, to: Point): Point {
  if (!grid.hex) {
    return { x: from.x + Math.sign(to.x - from.x), y: from.y + Math.sign(to.y - from.y) };
  }
  return grid
    .adjacent(from)
    .reduce((a, b) => (grid.distance(a, to) < grid.distance(b, to) ? a : b));
}

/**
 * The cells of the straight runs between waypoints, one at a time. A path through a large maze has
 * more of them than the heap can hold.
 */
export function* trail(grid: Grid, waypoints: readonly Point[]): Generator<Point> {
  let cell = waypoints[0];
  if (!cell) return;
  yield cell;
  for (const next of waypoints) {
    while (cell.x !== next.x || cell.y !== next.y) {
      cell = stepTowards(grid, cell, next);
      yield cell;
    }
  }
}
