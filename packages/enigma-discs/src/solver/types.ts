import type { Budget, Running, StopReason } from '#internal';
import type { LevelOptions } from '../puzzle/levels';
import type { Turn } from '../puzzle/turns';

/** What the solver looks positions up in. One set serves every level. */
export interface Tables {
  /** The budget that they were laid out for, which covers the searches that use them too. */
  readonly maxMemoryMb: number;
}

/** What `buildTables` takes. */
export interface TableOptions extends Budget {
  /** The most memory for the tables and a search together: 32 or more. Default 256. */
  readonly maxMemoryMb?: number;
}

/** What `buildTables` gives. Searches can use partial tables, and go on filling them. */
export interface TablesResult {
  readonly status: 'complete' | 'partial';
  readonly tables: Tables;
  readonly work: number;
  readonly reason?: StopReason;
}

/** What `solve` takes. */
export interface SolveOptions extends TableOptions, LevelOptions {
  /** Accept only a solution that is proven shortest. This needs no tables. */
  readonly optimal?: boolean;
  /** Tables to use in place of the shared ones. Their own `maxMemoryMb` then applies. */
  readonly tables?: Tables;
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
