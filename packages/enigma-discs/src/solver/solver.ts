// Shares the work between the two searches and the building of the table. The shortest search goes
// first, and settles easy positions before any table exists. After that the quick search brings
// the best length down while the shortest search pushes the lower bound up, until they meet.
import type { Searcher, StopReason } from '#internal';
import { isSolved } from '../puzzle/colours';
import type { Level } from '../puzzle/levels';
import { applyTurns, type State } from '../puzzle/state';
import { allTurns, simplifyTurns, type Turn } from '../puzzle/turns';
import type { Way } from './line';
import type { Task, Word } from './points';
import { listDisguises } from './quick/disguises';
import { type NearTable, STEP_WORK, TableView } from './quick/near-table';
import { type Incumbent, QuickSearch } from './quick/quick-search';
import { type Room, ShortestSearch } from './shortest/shortest-search';
import type { SolveProgress, SolveResult } from './types';

/** Every solution of up to this length is looked for before the table is touched. */
const NEARLY_SOLVED = 16;
/** With no more positions than this, a shortest solution comes sooner than a table. */
const FEW_POSITIONS = 1e13;
/**
 * A probe meets only the chunks that are there already. So these come before any probe, and then
 * as much probing: that costs a lucky position a little, and shortens the longest waits.
 */
const FIRST_CHUNKS = 144;
/** The quick search's work when the caller sets no limit. Beyond it, gains come slowly. */
const USUAL_WORK = 5e6;
/** The chunks that such a search builds. */
const USUAL_CHUNKS = 400;
/** Units of the shortest search, which are the cheaper, to each of the quick search. */
const EARLY_SHARE = 3;
const LATE_SHARE = 40;
const LATE_WORK = 3e7;

export interface SolverPlan {
  readonly state: State;
  readonly level: Level;
  readonly room: Room;
  /** Absent if only a shortest solution will do. */
  readonly getTable: (() => NearTable) | undefined;
  /** Whether to use what earlier searches have built. If not, they do not affect the answer. */
  readonly reuse: boolean;
  /** Whether the caller's limit ends the search. */
  readonly limited: boolean;
  /** A solution to keep to, or to beat if it has strayed. */
  readonly known: Way | undefined;
}

export class Solver implements Searcher<SolveResult, SolveProgress>, Incumbent {
  work = 0;
  private readonly plan: SolverPlan;
  private readonly shortest: ShortestSearch;
  private readonly proof: Task<Word>;
  private readonly task: Task<void>;
  private best: readonly Turn[] | undefined;

  constructor(plan: SolverPlan) {
    this.plan = plan;
    this.best = plan.known?.turns;
    this.shortest = new ShortestSearch(plan.state, plan.level.colours, plan.room);
    this.proof = this.shortest.run();
    this.task = this.run();
    this.offer([]);
  }

  get length(): number {
    return this.best?.length ?? Number.POSITIVE_INFINITY;
  }

  private get lowerBound(): number {
    const claimed = Math.min(this.length, this.plan.known?.lowerBound ?? 0);
    return Math.max(this.shortest.lowerBound, claimed);
  }

  private get proven(): boolean {
    return this.length <= this.lowerBound;
  }

  private get finished(): boolean {
    const { known, getTable } = this.plan;
    return this.proven || (known?.strayed === false && getTable !== undefined);
  }

  offer(word: Word): void {
    const { state, level } = this.plan;
    const turns = simplifyTurns(word.map((turn) => allTurns[turn]!));
    if (turns.length < this.length && isSolved(applyTurns(state, turns), { level })) {
      this.best = turns;
    }
  }

  advance(target: number): SolveResult | undefined {
    while (!this.finished) {
      if (this.work >= target) return undefined;
      const step = this.task.next();
      if (step.done) break;
      this.work += step.value;
    }
    return this.solution(this.best!);
  }

  progress(): SolveProgress {
    const { work, best, lowerBound } = this;
    return { status: 'running', work, lowerBound, ...(best && { turns: best }) };
  }

  giveUp(reason: StopReason): SolveResult {
    const { work, best, lowerBound } = this;
    if (this.finished) return this.solution(best!);
    if (best && this.plan.getTable) return { ...this.solution(best), reason };
    return { status: 'unknown', lowerBound, work, reason };
  }

  private solution(turns: readonly Turn[]): SolveResult {
    const { work, proven, lowerBound } = this;
    return { status: 'solved', turns, optimal: proven, lowerBound, work };
  }

  private prove(): number {
    const step = this.proof.next();
    if (!step.done) return step.value;
    this.offer(step.value);
    return 0;
  }

  /** `advance` drops this task as soon as the best solution is proven shortest. */
  private *run(): Task<void> {
    const { state, level, getTable, reuse, limited } = this.plan;
    while (!getTable || level.positions <= FEW_POSITIONS) yield this.prove();
    while (this.shortest.lowerBound <= NEARLY_SOLVED) yield this.prove();

    const view = new TableView(getTable());
    const grow = (): number => {
      const work = view.grow();
      if (reuse) view.catchUp();
      return work;
    };
    if (reuse) view.catchUp();
    while (!view.complete && view.chunks < FIRST_CHUNKS) yield grow();
    const quick = new QuickSearch(view, listDisguises(state, level), this);

    const enough = (): boolean =>
      view.complete || (!limited && this.best !== undefined && view.chunks >= USUAL_CHUNKS);
    for (let probing = quick.run(), lead = -FIRST_CHUNKS * STEP_WORK; !enough(); ) {
      if (this.best) lead = Math.max(lead, -STEP_WORK);
      const building = lead > 0 || (this.best && !limited);
      const work = building ? grow() : probing.next().value;
      lead += building ? -work : work;
      yield work;
    }

    // The first probes are the shortest, and deserve to meet the whole table: start them again.
    const probing = quick.run();
    for (let probed = 0, owed = 0; limited || !this.best || probed < USUAL_WORK; ) {
      const proving = this.best && owed > 0;
      const work = proving ? this.prove() : probing.next().value;
      if (!proving) probed += work;
      owed += proving ? -work : work * (probed < LATE_WORK ? EARLY_SHARE : LATE_SHARE);
      yield work;
    }
  }
}
