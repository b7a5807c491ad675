import { codedError, quote } from '#internal';
import type { Change, Listener } from './types';

export const NO_MOVES: readonly never[] = Object.freeze([]);

/** A change whose moves are worked out when they are first read. */
export function lazyChange<Move>(
  type: Change<Move>['type'],
  undone: () => Move[],
  played: () => Move[],
): Change<Move> {
  let undoneMoves: Move[] | undefined;
  let playedMoves: Move[] | undefined;
  return {
    type,
    get undone() {
      undoneMoves ??= undone().reverse();
      return undoneMoves;
    },
    get played() {
      playedMoves ??= played();
      return playedMoves;
    },
  };
}

interface Subscription<Snapshot, Move> {
  readonly listener: Listener<Snapshot, Move>;
}

/** Tells every listener of every change in order, even if one throws or makes a change itself. */
export class Listeners<Snapshot, Move> {
  private readonly subscriptions = new Set<Subscription<Snapshot, Move>>();
  private readonly queue: (() => void)[] = [];

  constructor(private readonly getSnapshot: () => Snapshot) {}

  get any(): boolean {
    return this.subscriptions.size > 0;
  }

  subscribe(listener: Listener<Snapshot, Move>): () => void {
    if (typeof listener !== 'function') {
      throw codedError('invalid-option', `A listener is a function, not ${quote(listener)}.`);
    }
    const subscription = { listener };
    const unsubscribe = (): void => void this.subscriptions.delete(subscription);
    this.subscriptions.add(subscription);
    try {
      listener(this.getSnapshot(), { type: 'init', undone: NO_MOVES, played: NO_MOVES });
    } catch (error) {
      unsubscribe();
      throw error;
    }
    return unsubscribe;
  }

  /** Throws the first exception of a listener, once all have been called. */
  tell(change: Change<Move>): void {
    if (!this.any) return;
    const snapshot = this.getSnapshot();
    const telling = this.queue.length > 0;
    for (const subscription of this.subscriptions) {
      this.queue.push(() => {
        if (this.subscriptions.has(subscription)) subscription.listener(snapshot, change);
      });
    }
    if (telling) return;
    try {
      runAll(this.queue, (call) => call());
    } finally {
      this.queue.length = 0;
    }
  }
}

/** Runs `action` on every item, whatever it throws, and then throws the first exception. */
export function runAll<T>(items: Iterable<T>, action: (item: T) => void): void {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      action(item);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
