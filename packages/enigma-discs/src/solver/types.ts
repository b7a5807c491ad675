import type { Budget, Running, StopReason } from '#internal';
import type { LevelOptions } from '../puzzle/levels';
import type { State } from '../puzzle/state';
import type { Turn } from '../puzzle/turns';

/** What the solver looks positions up in. One set serves every level. */
export interface Tables {
  /** The budget that they were laid out for, which covers the searches that use them too. */
  readonly maxMemoryMb: number;
}

/** What `buildTables` takes. */
export interface BuildTablesOptions extends Budget {
  /** The most memory for the tables and a search together: 32 or more. Default 256. */
  readonly maxMemoryMb?: number;
}

/** What `buildTables` gives. Searches can use partial tables, and go on filling them. */
export type BuildTablesResult =
  | { readonly status: 'complete'; readonly tables: Tables; readonly work: number }
  | {
      readonly status: 'partial';
      readonly tables: Tables;
      readonly work: number;
      readonly reason: StopReason;
    };

/** A position, and turns that solve it. */
export interface WinningLine {
  /** Where the turns start. */
  readonly state: State;
  /** A solution, such as that of an earlier search. */
  readonly turns: readonly Turn[];
  /** That search's `lowerBound`, taken on trust. With it the rest of a shortest line is `optimal`. */
  readonly lowerBound?: number;
}

/** What `solve` takes. */
export interface SolveOptions extends BuildTablesOptions, LevelOptions {
  /** Accept only a solution that is proven shortest. This needs no tables. */
  readonly optimal?: boolean;
  /** Tables to use in place of the shared ones. Their own `maxMemoryMb` then applies. */
  readonly tables?: Tables;
  /**
   * An earlier solution. On it, or part-way through one of its turns, the answer follows it with no
   * search; a turn away from it, the answer is no longer than going back. Pass each answer to the
   * next call, and hints never go in circles. A line that does not solve the level is passed over.
   */
  readonly line?: WinningLine;
}

/** How a search stands. */
export interface SolveProgress extends Running {
  /** No solution has fewer turns. */
  readonly lowerBound: number;
  /** The best solution so far, once there is one. */
  readonly turns?: readonly Turn[];
}

/** How a search ended. */
export type SolveResult =
  | {
      readonly status: 'solved';
      readonly turns: readonly Turn[];
      /** Whether it is proven that no solution has fewer turns. */
      readonly optimal: boolean;
      /** No solution has fewer turns. */
      readonly lowerBound: number;
      readonly work: number;
      /** The limit that ended the search for a shorter one, if you set it. */
      readonly reason?: StopReason;
    }
  | {
      readonly status: 'unknown';
      readonly lowerBound: number;
      readonly work: number;
      readonly reason: StopReason;
    };
