import { readFlag, readLimit, requireOptions } from '../grid/options';
import { storeOf } from '../grid/store';
import type { Grid, Point } from '../grid/types';
import { Heap, isLess } from '../search/heap';
import { Movement } from '../search/movement';
import type { CostOptions } from '../search/types';

/** The options of `flowField`. */
export interface FlowOptions extends CostOptions {
  /** The side of a square unit, as in `findPath`. */
  readonly size?: number;
  /** Cells that are farther than this from every goal are left out of the field. */
  readonly maxCost?: number;
  /** Lead away from the goals, and toward open country in preference to a near dead end. */
  readonly flee?: boolean;
}

/** The next step from every cell. After an edit of the grid it is worked out again when next read. */
export interface FlowField {
  /** Where to step; `undefined` on a goal, where a fleeing unit is safest, and outside the field. */
  next(cell: Point): Point | undefined;
  /** The cost from a cell to the nearest goal, or `Infinity` outside the field. */
  costAt(cell: Point): number;
  /** The cell and each `next` after it, or `undefined` outside the field. */
  pathFrom(cell: Point): Point[] | undefined;
}

/** To a fleeing unit, a step of distance gained is worth this many steps walked. */
const WORTH_OF_DISTANCE = 1.2;

interface Flow {
  readonly revision: number;
  readonly costs: Float64Array;
  /** -1 where there is no next cell. */
  readonly next: Int32Array;
}

/** One search from the goals that tells any number of units where to step, to chase or to flee. */
export function flowField(
  grid: Grid,
  goals: Point | readonly Point[],
  options: FlowOptions = {},
): FlowField {
  const store = storeOf(grid);
  requireOptions(options);
  const ends = store.cellsOf(goals, 'The goal');
  const { costs, avoid, size } = options;
  const movement = new Movement(store, { costs, avoid, size }, []);
  // A unit that stands on an avoided cell is shown the way off it.
  const standing = new Movement(store, { costs, size }, []);
  const maxCost = readLimit('maxCost', options.maxCost);
  const flees = readFlag('flee', options.flee);
  const compute = (): Flow => {
    const toward = flowToward(movement, standing, ends, maxCost);
    return flees ? flowAway(movement, ends, toward) : toward;
  };
  let flow = compute();

  function current(): Flow {
    if (flow.revision !== store.revision) flow = compute();
    return flow;
  }

  return {
    next(cell) {
      const next = current().next[store.cellOf(cell)]!;
      return next < 0 ? undefined : store.pointOf(next);
    },
    costAt: (cell) => current().costs[store.cellOf(cell)]!,
    pathFrom(cell) {
      const { costs, next } = current();
      const first = store.cellOf(cell);
      if (costs[first] === Infinity) return undefined;
      const path: Point[] = [];
      for (let at = first; at >= 0; at = next[at]!) path.push(store.pointOf(at));
      return path;
    },
  };
}

function flowToward(
  movement: Movement,
  standing: Movement,
  goals: readonly number[],
  maxCost: number,
): Flow {
  const { grid } = movement;
  const costs = new Float64Array(grid.costs.length).fill(Infinity);
  const sources = goals.filter((goal) => movement.cost(goal) !== Infinity);
  for (const goal of sources) costs[goal] = 0;
  const admits = (cell: number, cost: number): boolean =>
    !isLess(maxCost, cost) && standing.cost(cell) !== Infinity;
  return { revision: grid.revision, costs, next: spreadBack(movement, costs, sources, admits) };
}

/** Every cell offers a reward for its distance from the goals; units go where it is best, net. */
function flowAway(movement: Movement, goals: readonly number[], toward: Flow): Flow {
  const values = toward.costs.map((cost) => (cost === Infinity ? cost : -WORTH_OF_DISTANCE * cost));
  const threats = new Set(goals);
  const sources: number[] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] !== Infinity) sources.push(cell);
  }
  const admits = (cell: number): boolean => toward.costs[cell] !== Infinity;
  return { ...toward, next: spreadBack(movement, values, sources, admits, threats) };
}

/**
 * Dijkstra's algorithm against the direction of travel, from sources whose values are set. It lowers
 * `values` and returns each cell's next step. No step leads into a cell that is `shunned`.
 */
function spreadBack(
  movement: Movement,
  values: Float64Array,
  sources: readonly number[],
  admits: (cell: number, value: number) => boolean,
  shunned?: ReadonlySet<number>,
): Int32Array {
  const { grid } = movement;
  const next = new Int32Array(values.length).fill(-1);
  const settled = new Uint8Array(values.length);
  const heap = new Heap();
  for (const source of sources) heap.push(source, values[source]!, 0);

  function offer(from: number, to: number, step: number): void {
    const value = values[to]! + step;
    if (step === Infinity || !isLess(value, values[from]!) || !admits(from, value)) return;
    values[from] = value;
    next[from] = to;
    heap.push(from, value, 0);
  }

  while (heap.size > 0) {
    const cell = heap.pop();
    if (settled[cell] === 1) continue;
    settled[cell] = 1;
    const entering = movement.cost(cell);
    if (entering === Infinity || shunned?.has(cell)) continue;
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    const leastAround = values[cell]! + entering;
    for (const direction of grid.directions) {
      const from = grid.cellAt(x + grid.stepX(y, direction), y + grid.stepY(x, direction));
      if (from < 0 || values[from]! <= leastAround || settled[from] === 1) continue;
      offer(from, cell, movement.step(from, direction ^ 4, cell));
    }
    if (grid.linksInto.size === 0) continue;
    for (const [from, cost] of grid.linksInto.get(cell) ?? []) {
      if (settled[from] === 0) offer(from, cell, cost);
    }
  }
  return next;
}
