import { readLimit, requireBoolean, requireOptions } from '#internal';
import { storeOf } from '../grid/store';
import type { Grid, Point } from '../grid/types';
import { Heap, isLess } from '../search/heap';
import { costNames, Movement } from '../search/movement';
import type { CostOptions } from '../search/types';

/** The options of `flowField`. */
export interface FlowFieldOptions extends CostOptions {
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

const UNSEEN = 0;
const WAITING = 1;
const SETTLED = 2;

/** Zero means "outside the field" throughout, so a small field touches little of a large map. */
class Flow {
  readonly states: Uint8Array;
  readonly values: Float64Array;
  /** The next cell plus one, or 0 where there is none. */
  readonly onward: Int32Array;
  /** The first and last cells in the field. */
  first = Infinity;
  last = -1;

  constructor(cells: number) {
    this.states = new Uint8Array(cells);
    this.values = new Float64Array(cells);
    this.onward = new Int32Array(cells);
  }

  valueAt(cell: number): number {
    return this.states[cell] === UNSEEN ? Infinity : this.values[cell]!;
  }

  /** -1 where there is no next cell. */
  next(cell: number): number {
    return this.onward[cell]! - 1;
  }

  set(cell: number, value: number, next: number): void {
    this.states[cell] = WAITING;
    this.values[cell] = value;
    this.onward[cell] = next + 1;
    if (cell < this.first) this.first = cell;
    if (cell > this.last) this.last = cell;
  }
}

interface Field {
  readonly revision: number;
  /** Its values are the costs to the nearest goal. */
  readonly toward: Flow;
  /** The flow that units follow. */
  readonly followed: Flow;
}

/** One search from the goals that tells any number of units where to step, to chase or to flee. */
export function flowField(
  grid: Grid,
  goals: Point | readonly Point[],
  options: FlowFieldOptions = {},
): FlowField {
  const store = storeOf(grid);
  requireOptions(options, { ...costNames, size: true, maxCost: true, flee: true });
  const ends = store.cellsOf(goals, 'The goal');
  const { costs, avoid, size } = options;
  const movement = new Movement(store, { costs, avoid, size }, []);
  // A unit that stands on an avoided cell is shown the way off it.
  const standing = new Movement(store, { costs, size }, []);
  const maxCost = readLimit('maxCost', options.maxCost);
  const flees = requireBoolean('flee', options.flee);
  const compute = (): Field => {
    const toward = flowToward(movement, standing, ends, maxCost);
    const followed = flees ? flowAway(movement, ends, toward) : toward;
    return { revision: store.revision, toward, followed };
  };
  let field = compute();

  function current(): Field {
    if (field.revision !== store.revision) field = compute();
    return field;
  }

  return {
    next(cell) {
      const next = current().followed.next(store.cellOf(cell));
      return next < 0 ? undefined : store.pointOf(next);
    },
    costAt: (cell) => current().toward.valueAt(store.cellOf(cell)),
    pathFrom(cell) {
      const { toward, followed } = current();
      const first = store.cellOf(cell);
      if (toward.valueAt(first) === Infinity) return undefined;
      const path: Point[] = [];
      for (let at = first; at >= 0; at = followed.next(at)) path.push(store.pointOf(at));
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
  const flow = new Flow(movement.grid.costs.length);
  const sources = goals.filter((goal) => movement.cost(goal) !== Infinity);
  for (const goal of sources) flow.set(goal, 0, -1);
  const admits = (cell: number, cost: number): boolean =>
    !isLess(maxCost, cost) && standing.cost(cell) !== Infinity;
  spreadBack(movement, flow, sources, admits);
  return flow;
}

/** Every cell offers a reward for its distance from the goals; units go where it is best, net. */
function flowAway(movement: Movement, goals: readonly number[], toward: Flow): Flow {
  const flow = new Flow(movement.grid.costs.length);
  const admits = (cell: number): boolean => toward.states[cell] !== UNSEEN;
  const sources: number[] = [];
  for (let cell = toward.first; cell <= toward.last; cell++) {
    if (!admits(cell)) continue;
    flow.set(cell, -WORTH_OF_DISTANCE * toward.valueAt(cell), -1);
    sources.push(cell);
  }
  spreadBack(movement, flow, sources, admits, new Set(goals));
  return flow;
}

/**
 * Dijkstra's algorithm against the direction of travel, from sources whose values are set. It lowers
 * the values and sets each cell's next step. No step leads into a cell that is `shunned`.
 */
function spreadBack(
  movement: Movement,
  flow: Flow,
  sources: readonly number[],
  admits: (cell: number, value: number) => boolean,
  shunned?: ReadonlySet<number>,
): void {
  const { grid } = movement;
  const { states, values } = flow;
  const heap = new Heap();
  for (const source of sources) heap.push(source, values[source]!, 0);

  function offer(from: number, to: number, step: number): void {
    const value = values[to]! + step;
    if (step === Infinity || !isLess(value, flow.valueAt(from)) || !admits(from, value)) return;
    flow.set(from, value, to);
    heap.push(from, value, 0);
  }

  while (heap.size > 0) {
    const cell = heap.pop();
    if (states[cell] === SETTLED) continue;
    states[cell] = SETTLED;
    const entering = movement.cost(cell);
    if (entering === Infinity || shunned?.has(cell)) continue;
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    const leastAround = values[cell]! + entering;
    for (const direction of grid.directions) {
      const from = grid.cellAt(x + grid.stepX(y, direction), y + grid.stepY(x, direction));
      if (from < 0 || states[from] === SETTLED || flow.valueAt(from) <= leastAround) continue;
      offer(from, cell, movement.step(from, direction ^ 4, cell));
    }
    if (grid.linksInto.size === 0) continue;
    for (const [from, cost] of grid.linksInto.get(cell) ?? []) {
      if (states[from] !== SETTLED) offer(from, cell, cost);
    }
  }
}
