import { codedError, quote, requireInteger } from '#internal';
import type { Game } from './contract';

/** Throws unless `game` has all that the contract asks for. */
export function requireGame<Options, State, Move>(game: Game<Options, State, Move>): void {
  const missing = (['setup', 'check', 'apply', 'outcome'] as const).find(
    (name) => typeof game?.[name] !== 'function',
  );
  if (missing) throw codedError('invalid-game', `A game needs the method ${missing}.`);
  if (typeof game.id !== 'string') {
    throw codedError('invalid-game', `A game's id is a string, not ${quote(game.id)}.`);
  }
  requireInteger("A game's version", game.version, 0, undefined, 'invalid-game');
}
