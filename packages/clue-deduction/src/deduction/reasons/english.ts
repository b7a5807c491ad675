import { ENVELOPE } from '../names';
import type { Reason } from './types';

function list(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

function state(holder: string, card: string, held: boolean): string {
  if (holder === ENVELOPE) return `${card} is ${held ? '' : 'not '}in the envelope`;
  return `${holder} ${held ? 'holds' : 'does not hold'} ${card}`;
}

/** A step of an explanation as an English sentence. */
export function describe({
  rule,
  card,
  holder,
  held,
  cards,
  events,
  other,
}: Omit<Reason, 'text'>): string {
  const fact = state(holder, card, held);
  const cited = `${events.length === 1 ? 'event' : 'events'} ${list(events.map((event) => event + 1))}`;
  const alone = cards.length === 0;
  switch (rule) {
    case 'face-up':
      return `${card} lies face up.`;
    case 'in-hand':
    case 'not-in-hand':
      return `${card} is ${held ? '' : 'not '}in the hand of ${holder} (${cited}).`;
    case 'shown':
      return `${holder} showed ${card} (${cited}).`;
    case 'passed':
      return `${holder} passed on ${card} (${cited}).`;
    case 'noted':
      return `It is noted that ${fact} (${cited}).`;
    case 'right-accusation':
      return `The accusation in ${cited} was right, so ${fact}.`;
    case 'held-elsewhere':
      return `${state(other!, card, true)}, so ${fact}.`;
    case 'hand-full':
      return alone
        ? `${holder} has no cards.`
        : `The whole hand of ${holder} is ${list(cards)}, so ${fact}.`;
    case 'hand-needs-rest':
      return `Only ${list(cards)} can fill the hand of ${holder}, so ${fact}.`;
    case 'last-of-shown':
      return `${holder} showed a card in ${cited}${alone ? '' : ` and does not hold ${list(cards, 'or')}`}, so ${fact}.`;
    case 'nobody-else':
      return `${holder === ENVELOPE ? 'No player holds' : 'There is no other place for'} ${card}, so ${fact}.`;
    case 'category-solved':
      return `${list(cards)} is in the envelope, so ${card} is not.`;
    case 'last-in-category':
      return alone
        ? `${card} is alone in its category, so ${fact}.`
        : `With ${list(cards)} ruled out, ${fact}.`;
    case 'wrong-accusation':
      return `The accusation in ${cited} was wrong${alone ? '' : `, and the envelope holds ${list(cards)}`}, so ${fact}.`;
    case 'hand-committed':
      return `What ${holder} showed in ${cited}${alone ? '' : `, with ${list(cards)},`} takes up the whole hand, so ${fact}.`;
    case 'supposed':
      return `Suppose that ${fact}.`;
    case 'supposition-fails':
      return `That is impossible, so ${fact}.`;
    case 'every-deal':
      return `In every deal${events.length === 0 ? '' : ` that fits ${cited}`}, ${fact}.`;
  }
}
