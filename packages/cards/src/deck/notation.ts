import {
  codedError,
  quote,
  requireInteger,
  requireOptions,
  requireText,
  tidyLine,
} from '#internal';
import {
  type AnyCard,
  allSuits,
  isJoker,
  type Pile,
  type Rank,
  requireCard,
  requirePile,
  type Suit,
} from './card';

const MAX_TEXT = 100_000;
const RANK_LETTERS = 'A23456789TJQK';
const SUIT_SIGNS = 'CDHS♣♦♥♠♧♢♡♤';

/** `A`, `2` to `9`, `T`, `J`, `Q` or `K`. */
export function formatRank(rank: Rank): string {
  return RANK_LETTERS.charAt(rank - 1);
}

/** The rank that upper-case text names, with `1` for the ace and `10` for the ten. */
export function readRank(text: string): Rank | undefined {
  if (/^(?:[1-9]|1[0-3])$/.test(text)) return Number(text) as Rank;
  const index = text.length === 1 ? RANK_LETTERS.indexOf(text) : -1;
  return index < 0 ? undefined : ((index + 1) as Rank);
}

/** The suit that an upper-case letter or a symbol names. */
export function readSuit(text: string): Suit | undefined {
  const index = text.length === 1 ? SUIT_SIGNS.indexOf(text) : -1;
  return index < 0 ? undefined : allSuits[index % allSuits.length];
}

/** The card that one word names, if it names one. */
export function readCard(word: string, id: number): AnyCard | undefined {
  const faceUp = !(word.startsWith('<') && word.endsWith('>'));
  const name = (faceUp ? word : word.slice(1, -1)).toUpperCase();
  if (name === 'BJ' || name === 'RJ') {
    return { id, rank: 0, suit: null, colour: name === 'RJ' ? 'red' : 'black', faceUp };
  }
  const rank = readRank(name.slice(0, -1));
  const suit = readSuit(name.slice(-1));
  return rank && suit ? { id, rank, suit, faceUp } : undefined;
}

/** The words of a list of cards, parted by spaces or commas. */
export function splitCards(text: string): string[] {
  return (
    tidyLine(text)
      .replace(/< /g, '<')
      .replace(/ >/g, '>')
      .match(/<?[^ ,;<>]+>?|[<>]/g) ?? []
  );
}

function nameOf(card: AnyCard): string {
  if (isJoker(card)) return card.colour === 'red' ? 'RJ' : 'BJ';
  return formatRank(card.rank) + card.suit;
}

/** `9S`, or `<9S>` face down. The jokers are `RJ` and `BJ`. */
export function formatCard(card: AnyCard): string {
  return requireCard(card).faceUp ? nameOf(card) : `<${nameOf(card)}>`;
}

/** The cards from bottom to top, as in `<3C> <AC> 8C`. */
export function formatPile(pile: Pile<AnyCard> | undefined): string {
  return requirePile(pile).map(formatCard).join(' ');
}

/** Reads cards in either case, with `10` for `T` and suit symbols. Ids count up from `firstId` (0). */
export function parsePile(
  text: string,
  options: { readonly firstId?: number } = {},
): Pile<AnyCard> {
  requireOptions(options, { firstId: true });
  const firstId = requireInteger('firstId', options.firstId ?? 0, 0);
  return splitCards(requireText('A pile', text, MAX_TEXT)).map((word, index) => {
    const card = readCard(word, firstId + index);
    if (card) return card;
    throw codedError(
      'invalid-card',
      `${quote(word)} is not a card. Write a rank and a suit, as in 9S, TH or <AC>.`,
      { text: word, index },
    );
  });
}

/** Reads one card, written as for `parsePile`. Its `id` is 0 unless given. */
export function parseCard(text: string, options: { readonly id?: number } = {}): AnyCard {
  requireOptions(options, { id: true });
  const firstId = requireInteger('id', options.id ?? 0, 0);
  const [card, ...others] = parsePile(text, { firstId });
  if (card && others.length === 0) return card;
  throw codedError('invalid-card', `${quote(text)} is not one card.`, { text });
}
