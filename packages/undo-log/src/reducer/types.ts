import type {
  History,
  HistoryOptions,
  HistorySnapshot,
  PlayResult,
  Refusal,
  StepOptions,
} from '../history/types';

/** What `createLog` takes. */
export interface LogOptions<State, Move> extends HistoryOptions {
  readonly initial: State;
  /** A pure reducer. It is called again to rebuild old states, so it must not change its input. */
  readonly apply: (state: State, move: Move) => State;
  /** Says why a move may not be played, if it may not. */
  readonly check?: (state: State, move: Move) => Refusal | undefined;
  /** One move with the effect of two that follow each other in a step, if there is such a move. */
  readonly combine?: (first: Move, second: Move) => Move | undefined;
  /** Steps between stored states. Fewer make `seek` faster, more save memory. Default 24. */
  readonly snapshotEvery?: number;
}

/** Where a log stands, with its state. */
export interface LogSnapshot<State> extends HistorySnapshot {
  readonly state: State;
}

/** The history of a reducer. */
export interface Log<State, Move, Snapshot extends LogSnapshot<State> = LogSnapshot<State>>
  extends History<Move, Snapshot> {
  readonly state: State;
  /** Plays a move. One that gives back the same state is accepted, and is no step. */
  play(move: Move, options?: StepOptions): PlayResult;
  /** The state at a position of the current branch, or of `branch`. The cursor does not move. */
  stateAt(position: number, branch?: number): State;
}
