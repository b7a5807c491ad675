import { requireOptions } from '#internal';
import { fillSheet } from '../cascade';
import { readCase, readTheory } from '../claims';
import { deduce } from '../deduce';
import { ENVELOPE } from '../names';
import { readPlayer } from '../seating';
import { YES } from '../sheet';
import { limitNames } from '../task';
import type { ClueEvent, DeduceOptions, Evidence } from '../types';
import type { AdviseShowOptions, ShowAdvice } from './types';

/** Those whom `player` has shown `card` in answer to a suggestion. */
export function shownTo({ events }: Evidence, player: string, card: string): string[] {
  const askers = events.flatMap((event) =>
    event.type === 'suggestion' &&
    event.refuted.some((answer) => answer.player === player && answer.card === card)
      ? [event.player]
      : [],
  );
  return [...new Set(askers)];
}

/** The part of the evidence that `viewer` is sure to share. */
function asSeenBy(evidence: Evidence, viewer: string): Evidence {
  const events = evidence.events.flatMap((event): ClueEvent[] => {
    if (event.type === 'accusation') return [event];
    if (event.type !== 'suggestion')
      return event.type !== 'note' && event.player === viewer ? [event] : [];
    const refuted = event.refuted.map((answer) =>
      event.player === viewer || answer.player === viewer ? answer : { player: answer.player },
    );
    return [{ ...event, refuted }];
  });
  return { ...evidence, events };
}

/** A card's chance of being in the envelope; past the budget, an even share among those open. */
function suspicion(evidence: Evidence, options: DeduceOptions): (card: string) => number {
  const result = deduce(evidence, options);
  return (card) => {
    if (result.status === 'consistent') return result.probabilities[card]![ENVELOPE]!;
    if (result.status === 'contradiction' || result.marks[card]![ENVELOPE] === 'no') return 0;
    const { cards } = evidence.categories.find((category) => category.cards.includes(card))!;
    return 1 / cards.filter((other) => result.marks[other]![ENVELOPE] !== 'no').length;
  };
}

/**
 * The cards that `player` could show, best first: one that the suggester has seen, else the one
 * that they have least cause to suspect. It lists only cards that the notebook marks as theirs.
 */
export function adviseShow(evidence: Evidence, options: AdviseShowOptions): readonly ShowAdvice[] {
  const {
    player: name,
    to,
    cards,
    ...limits
  } = requireOptions(options, { ...limitNames, player: true, to: true, cards: true });
  const { seating, claims } = readCase(evidence);
  const player = readPlayer(seating, name, 'options.player');
  readPlayer(seating, to, 'options.to');
  const named = readTheory(seating, cards, 'options.cards');
  const sheet = fillSheet(seating, claims);
  const held = named
    .filter((card) => sheet.at(card, player) === YES)
    .map((card) => seating.cards[card]!);
  if (held.length === 0 || sheet.clash) return [];
  const chanceOf = suspicion(asSeenBy(evidence, to), limits);
  const isNew = ({ seenBy }: ShowAdvice): number => Number(!seenBy.includes(to));
  return held
    .map((card) => ({
      card,
      seenBy: shownTo(evidence, name, card),
      bits: Math.log2(1 / (1 - chanceOf(card))),
    }))
    .sort((a, b) => isNew(a) - isNew(b) || a.bits - b.bits || b.seenBy.length - a.seenBy.length);
}
