import { codedError, quote, requireBoolean, requireOptions } from '#internal';
import {
  ACE,
  type AnyCard,
  allSuits,
  isJoker,
  KING,
  type Pile,
  requireCard,
  requirePile,
  type Suit,
} from './card';
import { requireListOf } from './deck';

/** How cards rank. Jokers are always highest, the red above the black. */
export interface CardOrder {
  /** What is compared first. Default `suit`. */
  readonly by?: 'suit' | 'rank';
  /** Whether the ace is above the king. Default `false`. */
  readonly aceHigh?: boolean;
  /** A suit whose every card is above the other suits. */
  readonly trumps?: Suit;
  /** The suits, lowest first; any left out are lower still. Default `C D H S`. */
  readonly suits?: readonly Suit[];
}

const RANK_SPAN = 16;
const SUIT_SPAN = 8;
const TRUMP = RANK_SPAN * SUIT_SPAN;
const JOKER = 2 * TRUMP;

function weigher(order: CardOrder): (card: AnyCard) => number {
  requireOptions(order, { by: true, aceHigh: true, trumps: true, suits: true });
  const { by = 'suit', trumps } = order;
  const aceHigh = requireBoolean('aceHigh', order.aceHigh);
  if (by !== 'suit' && by !== 'rank') {
    throw codedError('invalid-option', `by must be "suit" or "rank", not ${quote(by)}.`, {
      name: 'by',
    });
  }
  if (trumps !== undefined) requireListOf('trumps', [trumps], allSuits);
  const named = new Set(requireListOf('suits', order.suits ?? allSuits, allSuits));
  const suits = [...allSuits.filter((suit) => !named.has(suit)), ...named];
  return (card) => {
    if (isJoker(card)) return JOKER + Number(card.colour === 'red');
    const rank = aceHigh && card.rank === ACE ? KING + 1 : card.rank;
    const suit = suits.indexOf(card.suit);
    const weight = by === 'suit' ? suit * RANK_SPAN + rank : rank * SUIT_SPAN + suit;
    return card.suit === trumps ? TRUMP + weight : weight;
  };
}

/** Negative if `a` is the lower card, positive if `b` is, and 0 for twins. */
export function compareCards(a: AnyCard, b: AnyCard, order: CardOrder = {}): number {
  const weigh = weigher(order);
  return weigh(requireCard(a)) - weigh(requireCard(b));
}

/** The cards from lowest to highest. Twins keep their order. */
export function sortCards<C extends AnyCard>(cards: Pile<C>, order: CardOrder = {}): Pile<C> {
  const weigh = weigher(order);
  return requirePile(cards)
    .map(requireCard)
    .sort((a, b) => weigh(a) - weigh(b));
}
