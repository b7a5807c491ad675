import { readLimit } from './options';

/** Limits on a search. With both given, the first one reached ends it. */
export interface Budget {
  /** Milliseconds by the clock. The answer then depends on the machine. */
  readonly maxMs?: number;
  /** Units of work. The answer is the same on every machine. */
  readonly maxWork?: number;
}

/** For spreading into the `OptionNames` of a search. */
export const budgetNames = { maxMs: true, maxWork: true } as const;

/** Why a search ended before it had its full answer. */
export type StopReason = 'time' | 'work' | 'memory' | 'stopped';

/** What `step` returns while a search has more to do. */
export interface Running {
  readonly status: 'running';
  /** Units of work done so far. */
  readonly work: number;
}

/** A search that advances on request, so it can share a thread with other things or be dropped. */
export interface Search<Result, Progress extends Running = Running> {
  /** Does about `work` more units. Once the search has ended, it returns the same result again. */
  step(work: number): Progress | Result;
  /** Ends the search now, with the best result that it has. */
  stop(): Result;
}

/** An algorithm as the driver sees it. It counts its work, and knows nothing of clocks or limits. */
export interface Searcher<Result, Progress extends Running = Running> {
  /** Units of work done so far. */
  readonly work: number;
  /** Works until `this.work` reaches `target`; returns the result if there is one by then. */
  advance(target: number): Result | undefined;
  progress(): Progress;
  /** The best result so far, for a search that is cut short. */
  giveUp(reason: StopReason): Result;
}

/**
 * Holds a searcher to a budget. Only time spent inside `step` counts toward `maxMs`, and the clock
 * is read once in `workPerCheck` units, which should take about a millisecond.
 */
export function driveSearch<Result, Progress extends Running>(
  searcher: Searcher<Result, Progress>,
  budget: Budget,
  workPerCheck: number,
): Search<Result, Progress> {
  const maxWork = readLimit('maxWork', budget.maxWork);
  let msLeft = readLimit('maxMs', budget.maxMs);
  const timed = msLeft !== Number.POSITIVE_INFINITY;
  let result: Result | undefined;

  function advance(target: number): Result | undefined {
    if (!timed) return searcher.advance(target);
    const started = Date.now();
    const found = searcher.advance(Math.min(target, searcher.work + workPerCheck));
    msLeft -= Date.now() - started;
    return found;
  }

  return {
    step(work) {
      const target = Math.min(maxWork, searcher.work + readLimit('work', work ?? Number.NaN));
      while (result === undefined) {
        result = advance(target);
        if (result !== undefined) break;
        if (searcher.work >= maxWork) result = searcher.giveUp('work');
        else if (msLeft <= 0) result = searcher.giveUp('time');
        else if (searcher.work >= target) return searcher.progress();
      }
      return result;
    },
    stop() {
      result ??= searcher.giveUp('stopped');
      return result;
    },
  };
}

/** Runs a search to its end. */
export function finishSearch<Result, Progress extends Running>(
  search: Search<Result, Progress>,
): Result {
  search.step(Number.POSITIVE_INFINITY);
  return search.stop();
}
