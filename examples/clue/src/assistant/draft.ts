import type { ClueEvent, Evidence } from '../game';
import type { RealTable } from './table-log';

export type Reply = 'passed' | 'showed' | 'unasked';

/** An entry while it is being filled in. */
export interface Draft {
  readonly type: ClueEvent['type'];
  readonly player: string;
  readonly cards: readonly string[];
  /** Whoever is not listed passed. */
  readonly replies: ReadonlyMap<string, Reply>;
  /** The card that each player was seen to show. */
  readonly seen: ReadonlyMap<string, string>;
  /** Whether an accusation was right, or a note says that the card is held. */
  readonly holds: boolean;
}

/** Everyone else, in the order in which they answer `player`. */
export function othersAfter({ players }: Evidence, player: string): string[] {
  const names = players.map(({ name }) => name);
  const seat = names.indexOf(player);
  return [...names.slice(seat + 1), ...names.slice(0, Math.max(0, seat))];
}

export function blankDraft(type: Draft['type'], player: string): Draft {
  return { type, player, cards: [], replies: new Map(), seen: new Map(), holds: false };
}

/** The user's hand if it is still missing, and else a suggestion by the next player who is not out. */
export function nextDraft({ evidence, me }: RealTable): Draft {
  const { events, players } = evidence;
  if (me !== null && events.length === 0) return blankDraft('hand', me);
  const last = events.findLast(
    (event) => event.type === 'suggestion' || event.type === 'accusation',
  );
  const isOut = (name: string): boolean =>
    events.some((event) => event.type === 'accusation' && event.player === name);
  const next = last && othersAfter(evidence, last.player).find((name) => !isOut(name));
  return blankDraft('suggestion', next ?? players[0]!.name);
}

export function draftOf(event: ClueEvent, evidence: Evidence): Draft {
  if (event.type === 'note')
    return { ...blankDraft('note', event.holder), cards: [event.card], holds: event.held };
  const draft = {
    ...blankDraft(event.type, event.player),
    cards: event.type === 'reveal' ? [event.card] : event.cards,
  };
  if (event.type === 'accusation') return { ...draft, holds: event.correct };
  if (event.type !== 'suggestion') return draft;
  const replyOf = (name: string): Reply => {
    if (event.passed.includes(name)) return 'passed';
    return event.refuted.some(({ player }) => player === name) ? 'showed' : 'unasked';
  };
  return {
    ...draft,
    replies: new Map(othersAfter(evidence, event.player).map((name) => [name, replyOf(name)])),
    seen: new Map(event.refuted.flatMap(({ player, card }) => (card ? [[player, card]] : []))),
  };
}

/** Picks a card: one more for a hand, the only one for a glimpse, and else one of each category. */
export function withCard(draft: Draft, card: string, { categories }: Evidence): Draft {
  const { type, cards } = draft;
  if (type === 'reveal' || type === 'note') return { ...draft, cards: [card] };
  if (type === 'hand') {
    return {
      ...draft,
      cards: cards.includes(card) ? cards.filter((held) => held !== card) : [...cards, card],
    };
  }
  const picked = categories.flatMap((category) =>
    category.cards.includes(card)
      ? [card]
      : cards.filter((other) => category.cards.includes(other)),
  );
  return { ...draft, cards: picked };
}

/** Where only the first answers, showing a card settles everyone's reply in one tap. */
export function withReply(draft: Draft, player: string, reply: Reply, evidence: Evidence): Draft {
  if (reply !== 'showed' || evidence.answering === 'all') {
    return { ...draft, replies: new Map([...draft.replies, [player, reply]]) };
  }
  const others = othersAfter(evidence, draft.player);
  const seat = others.indexOf(player);
  const replyAt = (other: number): Reply =>
    other === seat ? 'showed' : other < seat ? 'passed' : 'unasked';
  return { ...draft, replies: new Map(others.map((name, other) => [name, replyAt(other)])) };
}

/** How many cards the entry needs. */
export function cardsNeeded({ type, player }: Draft, { categories, players }: Evidence): number {
  if (type === 'hand') return players.find(({ name }) => name === player)?.handSize ?? 0;
  return type === 'reveal' || type === 'note' ? 1 : categories.length;
}

/** The finished entry, or `undefined` while cards are missing. */
export function eventOf(draft: Draft, evidence: Evidence): ClueEvent | undefined {
  const { type, player, cards, replies, seen, holds } = draft;
  if (cards.length !== cardsNeeded(draft, evidence)) return undefined;
  if (type === 'hand') return { type, player, cards };
  if (type === 'reveal') return { type, player, card: cards[0]! };
  if (type === 'note') return { type, holder: player, card: cards[0]!, held: holds };
  if (type === 'accusation') return { type, player, cards, correct: holds };
  const who = (reply: Reply): string[] =>
    othersAfter(evidence, player).filter((name) => (replies.get(name) ?? 'passed') === reply);
  const refuted = who('showed').map((name) => {
    const card = seen.get(name);
    return card && cards.includes(card) ? { player: name, card } : { player: name };
  });
  return { type, player, cards, passed: who('passed'), refuted };
}
