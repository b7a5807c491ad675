import {
  budgetNames,
  driveSearch,
  finishSearch,
  type OptionNames,
  type Running,
  requireInteger,
  requireOptions,
  type Searcher,
} from '#internal';
import { chooseEngine } from './choose-engine';
import { type GridStore, storeOf } from './grid/store';
import type { Grid, Point } from './grid/types';
import type { Engine, Outcome } from './search/engine';
import { moveNames } from './search/rules';
import type { Goal, PathOptions, PathOutline, PathResult, PathSearch } from './search/types';
import { VisitedCells } from './search/visited-cells';

const pathNames: OptionNames<PathOptions> = {
  ...moveNames,
  ...budgetNames,
  algorithm: true,
  within: true,
  nearest: true,
  cells: true,
  maxMemoryMb: true,
};
const NO_OPTIONS: PathOptions = {};
const WORK_PER_CLOCK_CHECK = 2048;

/** Finds a cheapest path from the start, or from the best of several, to a goal. */
export function findPath(
  grid: Grid,
  from: Point | readonly Point[],
  goal: Goal,
  options?: PathOptions & { readonly cells?: true },
): PathResult;
/** Finds a cheapest path. With `cells: false`, the result has only its waypoints. */
export function findPath(
  grid: Grid,
  from: Point | readonly Point[],
  goal: Goal,
  options?: PathOptions,
): PathResult<PathOutline>;
export function findPath(
  grid: Grid,
  from: Point | readonly Point[],
  goal: Goal,
  options: PathOptions = NO_OPTIONS,
): Outcome {
  if (options !== NO_OPTIONS) requireOptions(options, pathNames);
  const engine = chooseEngine(storeOf(grid), from, goal, options, 'shared');
  if (options.maxWork === undefined && options.maxMs === undefined) {
    return engine.advance(Infinity)!;
  }
  const searcher = new RestartingSearcher(storeOf(grid), engine, () => engine);
  return finishSearch(driveSearch(searcher, options, WORK_PER_CLOCK_CHECK));
}

/** Starts the search of `findPath`, to be advanced by `step` and watched as it spreads. */
export function startFindPath(
  grid: Grid,
  from: Point | readonly Point[],
  goal: Goal,
  options?: PathOptions & { readonly cells?: true },
): PathSearch;
/** Starts the search of `findPath`. With `cells: false`, the result has only its waypoints. */
export function startFindPath(
  grid: Grid,
  from: Point | readonly Point[],
  goal: Goal,
  options?: PathOptions,
): PathSearch<PathOutline>;
export function startFindPath(
  grid: Grid,
  from: Point | readonly Point[],
  goal: Goal,
  options: PathOptions = NO_OPTIONS,
): PathSearch<PathOutline> {
  const store = storeOf(grid);
  requireOptions(options, pathNames);
  const watched = (engine: Engine): Engine =>
    Object.assign(engine, { visited: new VisitedCells(store.costs.length) });
  const first = watched(chooseEngine(store, from, goal, options, 'own'));
  // The caller's points may move while the search waits, and a restart must not follow them.
  const query = snapshot([from, goal, options] as const);
  const searcher = new RestartingSearcher(store, first, () =>
    watched(chooseEngine(store, ...query, 'own')),
  );
  const points = (cells: ArrayLike<number>): Point[] =>
    Array.from(cells, (cell) => store.pointOf(cell));
  return {
    ...driveSearch(searcher, options, WORK_PER_CLOCK_CHECK),
    visited(which = {}) {
      const { since = 0 } = requireOptions(which, { since: true });
      return points(searcher.engine.visited!.after(requireInteger('since', since, 0)));
    },
    frontier() {
      const { engine } = searcher;
      return points([...new Set(engine.frontier())].filter((cell) => !engine.visited!.has(cell)));
    },
  };
}

/** A copy of lists and options in which anything with an `x` and a `y` is a bare point. */
function snapshot<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(snapshot) as T;
  const { x, y } = value as Partial<Point>;
  if (x !== undefined && y !== undefined) return { x, y } as T;
  const copy = (key: string, field: unknown): unknown =>
    key === 'costs' && typeof field === 'object' ? { ...field } : snapshot(field);
  return Object.fromEntries(Object.entries(value).map(([k, field]) => [k, copy(k, field)])) as T;
}

/** Runs an engine, and starts another if the grid is edited. The work of both counts. */
class RestartingSearcher implements Searcher<Outcome> {
  engine: Engine;
  private readonly grid: GridStore;
  private readonly restart: () => Engine;
  private revision: number;
  private lostWork = 0;

  constructor(grid: GridStore, engine: Engine, restart: () => Engine) {
    this.grid = grid;
    this.engine = engine;
    this.restart = restart;
    this.revision = grid.revision;
  }

  get work(): number {
    return this.lostWork + this.engine.work;
  }

  private current(): Engine {
    if (this.revision !== this.grid.revision) {
      const engine = this.restart();
      this.revision = this.grid.revision;
      if (engine !== this.engine) this.lostWork = this.work;
      this.engine = engine;
    }
    return this.engine;
  }

  advance(target: number): Outcome | undefined {
    const outcome = this.current().advance(target - this.lostWork);
    return outcome && { ...outcome, work: this.work };
  }

  progress(): Running {
    return { status: 'running', work: this.work };
  }

  giveUp(reason: Parameters<Engine['giveUp']>[0]): Outcome {
    return { ...this.current().giveUp(reason), work: this.work };
  }
}
