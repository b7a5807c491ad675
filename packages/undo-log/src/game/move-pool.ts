import type { ParlourError } from '#internal';
import type { Refusal } from '../history/types';
import { copyJson } from './plain-json';

const MOST_MOVES = 4096;
const LONGEST_MOVE = 1024;

/**
 * Gives a session its own copy of each move, so that a caller cannot change the history from
 * outside, and the move that is played is the move that is saved. Equal moves share one copy.
 */
export class MovePool<Move> {
  private readonly copies = new Map<string, { readonly move: Move }>();

  take(move: unknown): { readonly move: Move } | Refusal {
    if (move === undefined) return { code: 'invalid-move', message: 'No move was given.' };
    const key = keyOf(move);
    const known = key === undefined ? undefined : this.copies.get(key);
    if (known) return known;
    try {
      const copy = { move: copyJson('A move', move as Move, 'invalid-move') };
      if (this.copies.size >= MOST_MOVES) this.copies.clear();
      if (key !== undefined) this.copies.set(key, copy);
      return copy;
    } catch (error) {
      const { code, message } = error as ParlourError;
      return { code, message };
    }
  }
}

function keyOf(move: unknown): string | undefined {
  try {
    const text = JSON.stringify(move);
    // NaN is written as null and a Map as {}: such a move needs the closer look of a fresh copy.
    return text.length > LONGEST_MOVE || /null|\{\}/.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}
