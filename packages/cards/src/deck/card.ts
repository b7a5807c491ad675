import { codedError, quote } from '#internal';

/** Clubs, diamonds, hearts or spades. */
export type Suit = 'C' | 'D' | 'H' | 'S';

/** The ace is 1; the jack, queen and king are 11, 12 and 13. */
export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;

/** The colour of a suit or a joker. */
export type Colour = 'red' | 'black';

/** A playing card, as plain JSON. */
export interface Card {
  /** Tells it from every other card of its pack, twins from other decks included. */
  readonly id: number;
  readonly rank: Rank;
  readonly suit: Suit;
  readonly faceUp: boolean;
}

/** A joker. It has a colour but no suit, so it never follows suit by accident. */
export interface Joker {
  readonly id: number;
  readonly rank: 0;
  readonly suit: null;
  readonly colour: Colour;
  readonly faceUp: boolean;
}

/** A card of a pack that may hold jokers. */
export type AnyCard = Card | Joker;

/** A stack, a hand or a deck, from bottom to top: the last card is the next one taken. */
export type Pile<C extends AnyCard = Card> = readonly C[];

/** The four suits in bridge order, lowest first. */
export const allSuits: readonly Suit[] = /* @__PURE__ */ Object.freeze(['C', 'D', 'H', 'S']);

/** The thirteen ranks from ace to king. */
export const allRanks: readonly Rank[] = /* @__PURE__ */ Object.freeze([
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
]);

export const ACE = 1;
export const KING = 13;

export function isCard(value: unknown): value is Card {
  const { rank, suit } = Object(value);
  return allSuits.includes(suit) && allRanks.includes(rank);
}

/** Returns `card` if it is a card or a joker, and throws if it is not. */
export function requireCard<C extends AnyCard>(card: C): C {
  if (isCard(card) || (card?.suit === null && card.rank === 0)) return card;
  const help = typeof card === 'string' ? ' Read text with parseCard.' : '';
  throw codedError('invalid-card', `Expected a card, not ${quote(card)}.${help}`);
}

/** Returns `pile` if it is a list, and throws if it is not. */
export function requirePile<C extends AnyCard>(pile: Pile<C> | undefined): Pile<C> {
  if (Array.isArray(pile)) return pile;
  throw codedError('unknown-pile', `Expected a pile of cards, not ${quote(pile)}.`);
}

export function requireFace(face: unknown): 'up' | 'down' {
  if (face === 'up' || face === 'down') return face;
  const message = `face must be "up" or "down", not ${quote(face)}.`;
  throw codedError('invalid-option', message, { name: 'face' });
}

/** Whether a card is a joker. */
export function isJoker(card: AnyCard): card is Joker {
  return card.suit === null;
}

/** The colour of a card or a joker. */
export function colourOf(card: AnyCard): Colour {
  if (isJoker(card)) return card.colour;
  return card.suit === 'D' || card.suit === 'H' ? 'red' : 'black';
}

/** The same card, face up or face down. */
export function turnCard<C extends AnyCard>(card: C, face: 'up' | 'down'): C {
  const faceUp = requireFace(face) === 'up';
  return requireCard(card).faceUp === faceUp ? card : { ...card, faceUp };
}
