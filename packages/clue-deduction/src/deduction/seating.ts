import { codedError, type ErrorDetails, quote } from '#internal';
import { ENVELOPE, MAX_NAME_LENGTH, unknownName } from './names';
import type { Answering, Evidence } from './types';

export const LIMITS = { cards: 100, categories: 6, players: 20, events: 10_000 } as const;

/** The deck and the players, checked and numbered. The envelope is the last holder. */
export interface Seating {
  readonly cards: readonly string[];
  readonly holders: readonly string[];
  readonly envelope: number;
  /** How many cards each holder has. */
  readonly sizes: readonly number[];
  readonly categories: readonly (readonly number[])[];
  readonly categoryNames: readonly string[];
  readonly categoryOf: readonly number[];
  readonly faceUp: readonly number[];
  readonly answering: Answering;
  readonly cardIndex: ReadonlyMap<unknown, number>;
  readonly holderIndex: ReadonlyMap<unknown, number>;
}

/** Where a name was found: the index of an event, or the name of a field. */
export type Source = number | string;

const describe = (source: Source): string =>
  typeof source === 'number' ? `events[${source}]` : source;
const placeOf = (source: Source): ErrorDetails =>
  typeof source === 'number' ? { event: source } : { field: source };

/** `details.problem` tells the causes apart, for those who translate them. */
export function malformed(
  source: Source,
  message: string,
  details: ErrorDetails = { problem: 'wrong-type' },
): never {
  const code =
    typeof source === 'string' && source.startsWith('options')
      ? 'invalid-option'
      : 'invalid-evidence';
  throw codedError(code, `${describe(source)}: ${message}`, { ...placeOf(source), ...details });
}

export function readList<T>(
  list: readonly T[] | undefined,
  field: string,
  limit: number,
  source: Source,
): readonly T[] {
  if (!Array.isArray(list)) malformed(source, `${field} must be a list, not ${quote(list)}.`);
  if (list.length <= limit) return list;
  throw codedError(
    'too-large',
    `${describe(source)}: there are ${list.length} entries in ${field}; the limit is ${limit}.`,
    { ...placeOf(source), limit },
  );
}

function unknown(kind: string, name: unknown, known: readonly string[], source: Source): never {
  if (typeof name !== 'string') malformed(source, `expected a ${kind}'s name, not ${quote(name)}.`);
  throw unknownName(describe(source), kind, name, known, placeOf(source));
}

function listedTwice(source: Source, name: string): never {
  malformed(source, `${quote(name)} is listed twice.`, { problem: 'listed-twice', name });
}

type Cards = Pick<Seating, 'cards' | 'cardIndex'>;

export function readCard(deck: Cards, name: unknown, source: Source): number {
  return deck.cardIndex.get(name) ?? unknown('card', name, deck.cards, source);
}

export function readCards(deck: Cards, names: readonly string[], source: Source): number[] {
  const cards: number[] = [];
  for (const name of readList(names, 'cards', LIMITS.cards, source)) {
    const card = readCard(deck, name, source);
    if (cards.includes(card)) listedTwice(source, name);
    cards.push(card);
  }
  return cards;
}

export function readHolder(seating: Seating, name: unknown, source: Source): number {
  return seating.holderIndex.get(name) ?? unknown('holder', name, seating.holders, source);
}

export function readPlayer(seating: Seating, name: unknown, source: Source): number {
  const player = seating.holderIndex.get(name);
  if (player !== undefined && player !== seating.envelope) return player;
  return unknown('player', name, seating.holders.slice(0, -1), source);
}

/** The other players, in the order in which they answer `player`. */
export function answerersOf({ envelope: players }: Seating, player: number): number[] {
  return Array.from({ length: players - 1 }, (_, i) => (player + 1 + i) % players);
}

function enrol(index: Map<unknown, number>, name: unknown, source: string): void {
  if (typeof name !== 'string' || name.trim() === '' || name.length > MAX_NAME_LENGTH) {
    malformed(source, `a name is text of 1 to ${MAX_NAME_LENGTH} characters, not ${quote(name)}.`, {
      problem: 'bad-name',
      limit: MAX_NAME_LENGTH,
    });
  }
  if (index.has(name)) listedTwice(source, name);
  index.set(name, index.size);
}

function readDeck({
  categories: given,
}: Evidence): Cards & Pick<Seating, 'categories' | 'categoryNames' | 'categoryOf'> {
  const cardIndex = new Map<unknown, number>();
  const nameIndex = new Map<unknown, number>();
  const cards: string[] = [];
  const categoryOf: number[] = [];
  const categories: number[][] = [];
  for (const category of readList(given, 'the categories', LIMITS.categories, 'categories')) {
    enrol(nameIndex, category?.name, 'categories');
    const members: number[] = [];
    for (const name of readList(category.cards, 'cards', LIMITS.cards, 'categories')) {
      enrol(cardIndex, name, 'categories');
      members.push(cards.push(name) - 1);
      categoryOf.push(categories.length);
    }
    if (members.length === 0)
      malformed('categories', `${quote(category.name)} has no cards.`, {
        problem: 'empty-category',
        name: category.name,
      });
    categories.push(members);
  }
  if (categories.length === 0)
    malformed('categories', 'there must be at least one category.', { problem: 'no-categories' });
  readList(cards, 'the deck', LIMITS.cards, 'categories');
  return { cards, cardIndex, categories, categoryOf, categoryNames: given.map(({ name }) => name) };
}

/** Checks all of the evidence but its events. */
export function readSeating(evidence: Evidence): Seating {
  if (typeof evidence !== 'object' || evidence === null) {
    malformed('evidence', `expected an object, not ${quote(evidence)}.`);
  }
  const deck = readDeck(evidence);
  const { cards, cardIndex, categories, categoryNames, categoryOf } = deck;
  const holderIndex = new Map<unknown, number>();
  const holders: string[] = [];
  const sizes: number[] = [];
  for (const player of readList(evidence.players, 'the players', LIMITS.players, 'players')) {
    if (player?.name === ENVELOPE)
      malformed('players', `no player may be called "${ENVELOPE}".`, { problem: 'reserved-name' });
    enrol(holderIndex, player?.name, 'players');
    holders.push(player.name);
    if (!Number.isInteger(player.handSize) || player.handSize < 0)
      malformed(
        'players',
        `the handSize of ${quote(player.name)} must be a whole number of 0 or more, not ${quote(player.handSize)}.`,
      );
    sizes.push(player.handSize);
  }
  if (holders.length === 0)
    malformed('players', 'there must be at least one player.', { problem: 'no-players' });

  const faceUp = readCards(deck, evidence.faceUp ?? [], 'faceUp');
  const bare = categories.findIndex((members) => members.every((card) => faceUp.includes(card)));
  if (bare >= 0)
    malformed('faceUp', `no ${categoryNames[bare]} is left for the envelope.`, {
      problem: 'none-left',
      name: categoryNames[bare]!,
    });
  const held = sizes.reduce((sum, size) => sum + size);
  const dealt = cards.length - categories.length - faceUp.length;
  if (held !== dealt)
    malformed('players', `the hands add up to ${held} cards, but ${dealt} are dealt.`, {
      problem: 'hands-total',
      held,
      dealt,
    });

  const answering = evidence.answering ?? 'first';
  if (answering !== 'first' && answering !== 'all') {
    malformed('answering', `expected "first" or "all", not ${quote(answering)}.`);
  }
  const envelope = holders.push(ENVELOPE) - 1;
  holderIndex.set(ENVELOPE, envelope);
  sizes.push(categories.length);
  return {
    cards,
    cardIndex,
    categories,
    categoryNames,
    categoryOf,
    holders,
    holderIndex,
    envelope,
    sizes,
    faceUp,
    answering,
  };
}
