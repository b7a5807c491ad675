import { type GameChoice, type PatienceSession, variants } from '../game';
import { choiceOf } from '../play/catalogue';
import type { texts } from './texts';

type Words = (typeof texts)['en'];

/** A game goes by the name in its rules, unless that needs translating. */
export function nameGame(game: GameChoice['game'], t: Words): string {
  return typeof game === 'string' ? (t.names[game] ?? variants[game].name) : game.name;
}

/** A game's name and number, as in "FreeCell · No. 617". */
export function describeGame({ game, options }: PatienceSession, t: Words): string {
  const name = nameGame(choiceOf(game).game, t);
  return options.deal === undefined ? name : `${name} · ${t.numbered(String(options.deal))}`;
}
