/** Why a move may not be played. */
export interface Refusal {
  /** Stable, in kebab case: branch and translate on it. */
  readonly code: string;
  readonly message: string;
}

/** Whether a move, or a group of moves, was accepted. */
export type PlayResult = { readonly ok: true } | ({ readonly ok: false } & Refusal);

/** How a move or a group is filed in the history. */
export interface StepOptions {
  /** A name for the step, as in "Undo paste". */
  readonly label?: string;
  /**
   * Joins the step before, if that was just played with the same key. `true` joins it whatever its
   * key. Moving the cursor, setting a mark, `markClean` and `seal` each end a run of merges.
   */
  readonly merge?: string | true;
}

/** What one undo takes back: a move, a group or a run of merged moves. */
export interface Step<Move> {
  readonly moves: readonly Move[];
  readonly label?: string;
}

/** One way from the start to a last step. */
export interface Branch {
  readonly id: number;
  /** Whether undo, redo and seek run along it. */
  readonly current: boolean;
  /** The last position that it shares with the current branch. */
  readonly forkAt: number;
  /** The position of its end. */
  readonly length: number;
  /** The label of its last step. */
  readonly label?: string;
}

/** A named point in the history. */
export interface Mark {
  readonly name: string;
  readonly position: number;
  /** Whether it lies on the current branch. */
  readonly current: boolean;
}

/** Where a history stands. */
export interface HistorySnapshot {
  /** Steps from the start to the cursor. */
  readonly position: number;
  /** Steps from the start to the end of the current branch. */
  readonly length: number;
  /** The first position within reach: 0, except in a session that keeps steps it may not undo. */
  readonly earliest: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The label of the step that `undo` would take back. */
  readonly undoLabel: string | undefined;
  /** The label of the step that `redo` would play. */
  readonly redoLabel: string | undefined;
  /** Whether the cursor is away from the point of the last `markClean`, or else from the start. */
  readonly dirty: boolean;
  /** Whether a group is open. The cursor cannot move until it closes. */
  readonly grouping: boolean;
  /** In the order they were set. */
  readonly marks: readonly Mark[];
}

/** What just happened. The `undone` moves were taken back, and then the `played` ones made. */
export interface Change<Move> {
  /** `init` is the call that `subscribe` makes at once; `edit` is a change that moves nothing. */
  readonly type: 'init' | 'play' | 'undo' | 'redo' | 'seek' | 'cancel' | 'clear' | 'edit';
  /** The latest first. */
  readonly undone: readonly Move[];
  /** The earliest first. */
  readonly played: readonly Move[];
}

/** Called after each change. */
export type Listener<Snapshot, Move> = (snapshot: Snapshot, change: Change<Move>) => void;

/** The settings that logs, command logs and sessions share. */
export interface HistoryOptions {
  /** With `false`, a move after an undo discards the steps that were undone. Default `true`. */
  readonly branches?: boolean;
  /** The most steps that can be undone. By default there is no limit. */
  readonly limit?: number;
}

/** What logs, command logs and sessions have in common. Every method is bound. */
export interface History<Move, Snapshot extends HistorySnapshot = HistorySnapshot>
  extends HistorySnapshot {
  /** Takes back one step. Returns whether it did. */
  undo(): boolean;
  /** Plays the next step of the current branch again. Returns whether it did. */
  redo(): boolean;
  /** Goes to a position on the current branch, from 0 to `length`. Returns whether it is there. */
  seek(position: number): boolean;
  /** The steps between two positions; by default, the whole current branch. */
  steps(from?: number, to?: number): Step<Move>[];
  /** The moves from the start to the cursor. */
  moves(): Move[];

  /** Every branch, the oldest first. */
  branches(): Branch[];
  /** Makes a branch the current one, and goes to its end or to `position`. */
  visit(branch: number, position?: number): boolean;
  /** Deletes a branch other than the current one, or all of those. Shared steps are kept. */
  prune(branch?: number): void;

  /** Runs `body`, whose moves become one step. If it throws or a move is refused, none stays. */
  group(body: () => void, options?: StepOptions): PlayResult;
  /** Opens a group that stays open across events, until `commit` or `cancel`. */
  begin(options?: StepOptions): void;
  /** Closes the innermost group and keeps its moves, unless one of them was refused. */
  commit(): PlayResult;
  /** Closes the innermost group and takes its moves back. */
  cancel(): void;
  /** Ends a run of merged moves: the next move starts a step of its own. */
  seal(): void;

  /** Names the point at the cursor. A name in use moves here. */
  mark(name: string): void;
  /** Removes a mark. Returns whether there was one. */
  unmark(name: string): boolean;
  /** Goes to a mark, on whichever branch it lies. Returns whether it is there. */
  seekMark(name: string): boolean;
  /** Makes the point at the cursor the clean one, as after saving. */
  markClean(): void;
  /** Keeps the present, and leaves nothing to undo or redo. */
  clear(): void;

  /** The same object until something changes. */
  getSnapshot(): Snapshot;
  /** Calls `listener` at once and after each change. Returns the function that unsubscribes. */
  subscribe(listener: Listener<Snapshot, Move>): () => void;
}
