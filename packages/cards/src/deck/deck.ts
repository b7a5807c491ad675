import { codedError, quote, requireInteger, requireOptions } from '#internal';
import {
  type AnyCard,
  allRanks,
  allSuits,
  type Card,
  type Pile,
  type Rank,
  type Suit,
} from './card';

const MAX_CARDS = 10_000;

/** What a pack is made of. */
export interface DeckOptions {
  /** How many decks. Default 1. */
  readonly decks?: number;
  /** The suits of each deck, in order. One may be repeated. Default: all four. */
  readonly suits?: readonly Suit[];
  /** The ranks of each suit, in order. Default: ace to king. */
  readonly ranks?: readonly Rank[];
  /** Jokers in each deck, black and red in turn. Default 0. */
  readonly jokers?: number;
}

/** Returns `list` if it holds only `allowed` values, and throws if it does not. */
export function requireListOf<T>(name: string, list: unknown, allowed: readonly T[]): readonly T[] {
  if (Array.isArray(list) && list.length > 0 && [...list].every((x) => allowed.includes(x))) {
    return list;
  }
  const found = Array.isArray(list) ? list.find((item) => !allowed.includes(item)) : list;
  throw codedError(
    'invalid-option',
    `${name} must list one or more of ${allowed.join(' ')}; found ${quote(found ?? 'nothing')}.`,
    { name },
  );
}

/** An unshuffled pack, face down: deck by deck and suit by suit, with ids from 0. */
export function createDeck(options?: DeckOptions & { readonly jokers?: 0 }): Pile;
/** An unshuffled pack that may hold jokers. Each deck's jokers follow its suits. */
export function createDeck(options: DeckOptions): Pile<AnyCard>;
export function createDeck(options: DeckOptions = {}): Pile<AnyCard> {
  requireOptions(options, { decks: true, suits: true, ranks: true, jokers: true });
  const decks = requireInteger('decks', options.decks ?? 1, 1);
  const jokers = requireInteger('jokers', options.jokers ?? 0, 0);
  const suits = requireListOf('suits', options.suits ?? allSuits, allSuits);
  const ranks = requireListOf('ranks', options.ranks ?? allRanks, allRanks);
  const size = decks * (suits.length * ranks.length + jokers);
  if (size > MAX_CARDS) {
    throw codedError('too-large', `The pack would have ${size} cards; the limit is ${MAX_CARDS}.`, {
      limit: MAX_CARDS,
    });
  }
  const cards: AnyCard[] = [];
  for (let deck = 0; deck < decks; deck++) {
    for (const suit of suits) {
      for (const rank of ranks) {
        cards.push({ id: cards.length, rank, suit, faceUp: false } satisfies Card);
      }
    }
    for (let joker = 0; joker < jokers; joker++) {
      const colour = joker % 2 === 0 ? 'black' : 'red';
      cards.push({ id: cards.length, rank: 0, suit: null, colour, faceUp: false });
    }
  }
  return cards;
}
