import assert from 'node:assert/strict';
import type { Point } from '@parlour/grid-pathfinding';

/** A map as bare numbers, apart from any library: each cell's cost, row by row. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly costs: Float64Array;
}

export function costAt({ width, height, costs }: Ground, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? Infinity : costs[y * width + x]!;
}

/** Reads the cells of a MovingAI map without the reader that is under test. */
export function groundOf(text: string): Ground {
  const rows = text.trim().split(/\r?\n/).slice(4);
  const costs = Float64Array.from(rows.join(''), (cell) => ('.GS'.includes(cell) ? 1 : Infinity));
  return { width: rows[0]!.length, height: rows.length, costs };
}

/** The cost of a step, or `Infinity` if it is blocked or cuts a corner. */
export function stepCost(ground: Ground, x: number, y: number, dx: number, dy: number): number {
  const cost = costAt(ground, x + dx, y + dy);
  if (dx === 0 || dy === 0) return cost;
  const cutsCorner = costAt(ground, x + dx, y) + costAt(ground, x, y + dy) === Infinity;
  return cutsCorner ? Infinity : cost * Math.SQRT2;
}

/** Walks a path and returns its cost: `Infinity` if it breaks a rule or misses an end. */
export function walk(
  ground: Ground,
  path: readonly Point[],
  { start, goal }: { start: Point; goal: Point },
  rules: { neighbours: 4 | 8; form: 'cells' | 'waypoints' },
): number {
  let { x, y } = start;
  let cost = path[0]?.x === x && path[0].y === y ? 0 : Infinity;
  for (const point of path.slice(1)) {
    const length = Math.max(Math.abs(point.x - x), Math.abs(point.y - y));
    const [dx, dy] = [Math.sign(point.x - x), Math.sign(point.y - y)];
    if (rules.form === 'cells' && length !== 1) return Infinity;
    if (rules.neighbours === 4 && dx !== 0 && dy !== 0) return Infinity;
    for (let step = 0; step < length; step++, x += dx, y += dy)
      cost += stepCost(ground, x, y, dx, dy);
    if (x !== point.x || y !== point.y) return Infinity;
  }
  return x === goal.x && y === goal.y ? cost : Infinity;
}

export function assertClose(actual: number, expected: number, margin: number, what: string): void {
  assert(Math.abs(actual - expected) <= margin, `${what}: ${actual}, not ${expected}`);
}
