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
export const allSuits: readonly Suit[] = ['C', 'D', 'H', 'S'];

/** The thirteen ranks from ace to king. */
export const allRanks: readonly Rank[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export const ACE = 1;
export const KING = 13;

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
  const faceUp = face === 'up';
  return card.faceUp === faceUp ? card : { ...card, faceUp };
}
