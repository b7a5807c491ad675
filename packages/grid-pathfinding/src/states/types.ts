import type { Budget, StopReason } from '#internal';

/** A move, and the state to which it leads. */
export interface Transition<State, Move> {
  /** What the result lists in `moves`. */
  readonly move: Move;
  /** The state after the move. */
  readonly state: State;
  /** 0 or more. The default is 1. */
  readonly cost?: number;
}

/** A puzzle, as states and the moves between them. */
export interface StateProblem<State, Move> {
  /** The state to search from. */
  readonly start: State;
  /** Every move from a state. It must not change the state that it is given. */
  neighbours(state: State): Iterable<Transition<State, Move>>;
  /** Whether the search may end in this state. */
  isGoal(state: State): boolean;
  /** Equal for equal states. Needed unless the states are strings, numbers or bigints. */
  key?(state: State): string | number | bigint;
  /** A lower bound on the cost still to pay. `Infinity` rules a state out. */
  estimate?(state: State): number;
}

/** The options of `searchStates`. A unit of work is one state expanded. */
export interface StateOptions extends Budget {
  /** The default is `'a-star'`. `'bfs'` finds the fewest moves, whatever they cost. */
  readonly algorithm?: 'bfs' | 'a-star';
  /** Multiplies the estimate: faster, and at most this many times the best cost. The default is 1. */
  readonly weight?: number;
  /** Leaves out states that are reached at more than this cost. */
  readonly maxCost?: number;
  /** Counts 200 bytes for each state that is kept. The default is 1024. */
  readonly maxMemoryMb?: number;
}

/** How a search over states ended. */
export type StateResult<State, Move> = { readonly work: number } & (
  | {
      readonly status: 'found';
      readonly moves: readonly Move[];
      /** The start, and the state after each move. */
      readonly states: readonly State[];
      readonly cost: number;
      /** False for a weighted estimate, and for `bfs` once it meets a cost other than 1. */
      readonly optimal: boolean;
    }
  | { readonly status: 'unreachable' }
  | { readonly status: 'unknown'; readonly reason: StopReason }
);
