import type { Random } from '@parlour/undo-log';
import type { Claim } from '../claims';
import { type Census, drawDeals } from '../counting/census';
import type { Seating } from '../seating';
import type { Meter, Task } from '../task';
import { type AnswerModel, allAnswer, firstAnswers, NEVER } from './answers';
import { labelDeals, Tally } from './tally';

const LARGEST_TABLE = 4_000_000;
/** How many sampled deals each possible answer needs, if answers are to say who showed what. */
const DEALS_PER_ANSWER = 20;

/** Who asks, and what they may name. */
export interface Inquiry {
  /** The others, in the order in which they answer. */
  readonly answerers: readonly number[];
  /** For each category, the cards on offer. */
  readonly offer: readonly (readonly number[])[];
  /** Cards that the suggester has been shown. */
  readonly seen: ReadonlySet<number>;
  readonly samples: number;
  readonly random: Random;
}

/** A suggestion, with the bits that its answer holds about the envelope, and about the whole deal. */
export interface Rated {
  readonly cards: readonly number[];
  readonly bits: number;
  readonly surprise: number;
  readonly exact: boolean;
}

export function cardsSeen(claims: readonly Claim[]): Set<number> {
  const seen = new Set<number>();
  for (const { givens } of claims)
    for (const { rule, cards } of givens) if (rule === 'shown') seen.add(cards[0]!);
  return seen;
}

function listEnvelopes(
  { categories, envelope, faceUp }: Seating,
  holders: readonly Uint8Array[],
): number[][] {
  const envelopes = Array.from(holders[0]!, (): number[] => []);
  for (const card of categories.flat()) {
    if (faceUp.includes(card)) continue;
    const column = holders[card]!;
    for (let deal = 0; deal < column.length; deal++)
      if (column[deal] === envelope) envelopes[deal]!.push(card);
  }
  return envelopes;
}

/** Every suggestion on offer, best first. */
export function* rankSuggestions(census: Census, inquiry: Inquiry, meter: Meter): Task<Rated[]> {
  const { seating } = census.sheet;
  const { answerers, offer, seen } = inquiry;
  const holders = yield* drawDeals(census, inquiry.samples, inquiry.random, meter);
  const deals = holders[0]!.length;
  const complete = deals === census.deals;
  const targets = labelDeals(listEnvelopes(seating, holders), seating.cards.length, complete);

  let exact = complete;
  let model: AnswerModel = firstAnswers(offer.length, answerers.length);
  if (seating.answering === 'all') {
    model = allAnswer(offer.length, answerers.length + 1);
    if (
      model.count * targets.columns > LARGEST_TABLE ||
      (!complete && model.count * DEALS_PER_ANSWER > deals)
    ) {
      model = allAnswer(offer.length, 2);
      exact = false;
    }
  }
  meter.bytes += 8 * model.count * targets.columns;
  yield;
  const tally = new Tally(targets, model.count, complete);
  const turnOf = seating.holders.map((_, holder) =>
    answerers.includes(holder) ? answerers.indexOf(holder) : NEVER,
  );
  for (const column of holders)
    for (let deal = 0; deal < deals; deal++) column[deal] = turnOf[column[deal]!]!;

  const suggestions = offer.reduce<number[][]>(
    (heads, cards) => heads.flatMap((head) => cards.map((card) => [...head, card])),
    [[]],
  );
  const rated: Rated[] = [];
  for (const cards of suggestions) {
    const seenSlots = cards.reduce(
      (slots, card, slot) => (seen.has(card) ? slots | (1 << slot) : slots),
      0,
    );
    model.record({ turns: cards.map((card) => holders[card]!), seen: seenSlots }, tally);
    const { bits, surprise } = tally.drain();
    // Rounded, so that the last digits of a logarithm never decide the order.
    rated.push({
      cards,
      bits: Math.round(bits * 1e9) / 1e9,
      surprise: Math.round(surprise * 1e9) / 1e9,
      exact,
    });
    meter.work += deals;
    yield;
  }
  return rated.sort((a, b) => b.bits - a.bits || b.surprise - a.surprise);
}
