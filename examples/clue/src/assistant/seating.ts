import {
  type ClueEvent,
  classicDeck,
  type Deck,
  type Evidence,
  masterDetectiveDeck,
  type Player,
} from '../game';
import { ENVELOPE } from '../notebook/marks';

export const DECKS = { classic: classicDeck, master: masterDetectiveDeck };
export const MOST_PLAYERS = { classic: 6, master: 10 };
export const FEWEST_PLAYERS = 2;

/** Why some players cannot sit down to a game. */
export type SeatingFault =
  | { readonly kind: 'same-name'; readonly name: string }
  | { readonly kind: 'reserved-name' }
  | { readonly kind: 'wrong-total'; readonly held: number; readonly dealt: number };

/** How many cards are left once the envelope is filled. */
export function spareCards({ categories }: Deck): number {
  return categories.reduce((sum, { cards }) => sum + cards.length - 1, 0);
}

/** Stricter than the package on names: two that differ only in case would be mixed up at a table. */
export function seatingFault(players: readonly Player[], dealt: number): SeatingFault | undefined {
  const lower = players.map(({ name }) => name.toLowerCase());
  const twin = players.find((_, seat) => lower.indexOf(lower[seat]!) !== seat);
  if (twin) return { kind: 'same-name', name: twin.name };
  if (lower.includes(ENVELOPE)) return { kind: 'reserved-name' };
  const held = players.reduce((sum, { handSize }) => sum + handSize, 0);
  return held === dealt ? undefined : { kind: 'wrong-total', held, dealt };
}

/** The same entries, after the players have been given new names seat by seat. */
export function renameEvents({ players, events }: Evidence, names: readonly string[]): ClueEvent[] {
  const rename = (old: string): string =>
    names[players.findIndex(({ name }) => name === old)] ?? old;
  return events.map((event) => {
    if (event.type === 'note') return { ...event, holder: rename(event.holder) };
    if (event.type !== 'suggestion') return { ...event, player: rename(event.player) };
    return {
      ...event,
      player: rename(event.player),
      passed: event.passed.map(rename),
      refuted: event.refuted.map((answer) => ({ ...answer, player: rename(answer.player) })),
    };
  });
}

/** A few letters for each name, to head its column. Names that start alike get their seat's number. */
export function abbreviate(names: readonly string[], letters: number): string[] {
  const start = (name: string, count: number): string => [...name].slice(0, count).join('');
  return names.map((name, seat) => {
    const alike = names.filter((other) => start(other, letters) === start(name, letters));
    return alike.length === 1 ? start(name, letters) : `${start(name, 1)}${seat + 1}`;
  });
}
