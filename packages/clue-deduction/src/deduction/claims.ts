import { quote } from '#internal';
import type { ReasonRule } from './reasons/types';
import {
  LIMITS,
  malformed,
  readCard,
  readCards,
  readHolder,
  readList,
  readPlayer,
  readSeating,
  type Seating,
  type Source,
} from './seating';
import type { ClueEvent, Evidence } from './types';

/** A holder has, or lacks, each of these cards. */
export interface Given {
  readonly rule: ReasonRule;
  readonly holder: number;
  readonly cards: readonly number[];
  readonly held: boolean;
}

/** A holder has at least one of these cards; or, for the envelope, not all of them. */
export interface CardSet {
  readonly holder: number;
  readonly cards: readonly number[];
  readonly event: number;
}

/** All that one event says, in numbers. Each part binds a single holder. */
export interface Claim {
  readonly event: number;
  readonly givens: Given[];
  readonly sets: CardSet[];
}

/** Evidence that has been checked. */
export interface Case {
  readonly seating: Seating;
  readonly claims: readonly Claim[];
}

/** The cards of a suggestion or an accusation: one of each category. */
export function readTheory(seating: Seating, names: readonly string[], source: Source): number[] {
  const cards = readCards(seating, names, source);
  let named = 0;
  for (const card of cards) named |= 1 << seating.categoryOf[card]!;
  const wanted = seating.categories.length;
  if (cards.length !== wanted || named !== (1 << wanted) - 1) {
    malformed(source, `name one card of each category (${seating.categoryNames.join(', ')}).`, {
      problem: 'one-of-each',
      categories: seating.categoryNames,
    });
  }
  return cards;
}

function readFlag(value: boolean, field: string, source: Source): boolean {
  if (typeof value === 'boolean') return value;
  return malformed(source, `${field} must be true or false, not ${quote(value)}.`);
}

/** Reads the names of those who answer a suggestion: others than the suggester, and each once. */
function answererReader(
  seating: Seating,
  suggester: string,
  index: number,
): (name: string) => number {
  readPlayer(seating, suggester, index);
  let heard = 0;
  return (name) => {
    const holder = readPlayer(seating, name, index);
    if (name === suggester)
      malformed(index, `${quote(name)} cannot answer their own suggestion.`, {
        problem: 'own-suggestion',
        name,
      });
    if (heard & (1 << holder))
      malformed(index, `${quote(name)} answers twice.`, { problem: 'answers-twice', name });
    heard |= 1 << holder;
    return holder;
  };
}

export function readClaim(seating: Seating, event: ClueEvent, index: number): Claim {
  const givens: Given[] = [];
  const sets: CardSet[] = [];
  switch (event?.type) {
    case 'hand': {
      const holder = readPlayer(seating, event.player, index);
      const cards = readCards(seating, event.cards, index);
      const size = seating.sizes[holder];
      if (cards.length !== size) {
        malformed(
          index,
          `the hand of ${quote(event.player)} has ${size} cards, not ${cards.length}.`,
          { problem: 'hand-size', name: event.player, size: size!, count: cards.length },
        );
      }
      const rest = seating.cards.map((_, card) => card).filter((card) => !cards.includes(card));
      givens.push({ rule: 'in-hand', holder, cards, held: true });
      givens.push({ rule: 'not-in-hand', holder, cards: rest, held: false });
      break;
    }
    case 'suggestion': {
      const readAnswerer = answererReader(seating, event.player, index);
      const cards = readTheory(seating, event.cards, index);
      for (const name of readList(event.passed, 'passed', LIMITS.players, index)) {
        givens.push({
          rule: 'passed',
          holder: readAnswerer(name),
          cards,
          held: false,
        });
      }
      for (const answer of readList(event.refuted, 'refuted', LIMITS.players, index)) {
        const holder = readAnswerer(answer?.player);
        if (answer.card === undefined || answer.card === null) {
          sets.push({ holder, cards, event: index });
          continue;
        }
        const card = readCard(seating, answer.card, index);
        if (!cards.includes(card))
          malformed(index, `${quote(answer.card)} was not suggested.`, {
            problem: 'not-suggested',
            name: answer.card,
          });
        givens.push({ rule: 'shown', holder, cards: [card], held: true });
      }
      break;
    }
    case 'reveal': {
      const holder = readPlayer(seating, event.player, index);
      givens.push({
        rule: 'shown',
        holder,
        cards: [readCard(seating, event.card, index)],
        held: true,
      });
      break;
    }
    case 'accusation': {
      readPlayer(seating, event.player, index);
      const cards = readTheory(seating, event.cards, index);
      const holder = seating.envelope;
      if (readFlag(event.correct, 'correct', index))
        givens.push({ rule: 'right-accusation', holder, cards, held: true });
      else sets.push({ holder, cards, event: index });
      break;
    }
    case 'note': {
      const holder = readHolder(seating, event.holder, index);
      const cards = [readCard(seating, event.card, index)];
      givens.push({ rule: 'noted', holder, cards, held: readFlag(event.held, 'held', index) });
      break;
    }
    default: {
      const type = quote((event as Partial<ClueEvent> | null)?.type);
      malformed(
        index,
        `the type must be hand, suggestion, reveal, accusation or note, not ${type}.`,
      );
    }
  }
  return { event: index, givens, sets };
}

export function readCase(evidence: Evidence): Case {
  const seating = readSeating(evidence);
  const claims: Claim[] = [];
  for (const event of readList(evidence.events, 'events', LIMITS.events, 'evidence')) {
    claims.push(readClaim(seating, event, claims.length));
  }
  return { seating, claims };
}
