import { defineTexts } from 'example-shell';
import type { ClueEvent, HistoryEntry } from '../game';
import type { Names } from './names';

/** The sentences that tell what happened. */
export const story = defineTexts(
  {
    rolls: (who: string, dice: string) => `${who} rolls ${dice}.`,
    walks: (who: string) => `${who} walks along the corridor.`,
    enters: (who: string, where: string) => `${who} goes ${where}.`,
    sneaks: (who: string, where: string) => `${who} takes the secret passage ${where}.`,
    suggests: (who: string, theory: string) => `${who} suggests ${theory}.`,
    pass: (who: string, count: number) => `${who} ${count === 1 ? 'passes' : 'pass'}.`,
    shows: (who: string, card?: string) => `${who} shows ${card ?? 'a card'}.`,
    showsYou: (who: string, card: string) => `${who} shows you ${card}.`,
    accuses: (who: string, theory: string, correct: boolean) =>
      `${who} accuses ${theory}, and is ${correct ? 'right' : 'wrong'}.`,
    holds: (who: string, cards: string) => `${who} holds ${cards}.`,
    reveals: (who: string, card: string) => `${who} was seen to hold ${card}.`,
    noted: (who: string, card: string, held: boolean) =>
      `Noted: ${who} ${held ? 'has' : 'does not have'} ${card}.`,
    envelope: 'the envelope',
    nothing: 'nothing',
  },
  {
    rolls: (who, dice) => `${who} würfelt ${dice}.`,
    walks: (who) => `${who} geht den Flur entlang.`,
    enters: (who, where) => `${who} geht ${where}.`,
    sneaks: (who, where) => `${who} nimmt den Geheimgang ${where}.`,
    suggests: (who, theory) => `${who} verdächtigt ${theory}.`,
    pass: (who, count) => `${who} ${count === 1 ? 'passt' : 'passen'}.`,
    shows: (who, card) => `${who} zeigt ${card ?? 'eine Karte'}.`,
    showsYou: (who, card) => `${who} zeigt dir ${card}.`,
    accuses: (who, theory, correct) =>
      `${who} klagt an: ${theory}. Das ist ${correct ? 'richtig' : 'falsch'}.`,
    holds: (who, cards) => `${who} hat ${cards} auf der Hand.`,
    reveals: (who, card) => `Bei ${who} war ${card} zu sehen.`,
    noted: (who, card, held) => `Notiert: ${who} hat ${card}${held ? '' : ' nicht'}.`,
    envelope: 'der Umschlag',
    nothing: 'nichts',
  },
);

type Story = typeof story.en;

/** A happening in a game on the board, as told to `me`. */
export function sayEntry(entry: HistoryEntry, me: string | null, t: Story, names: Names): string {
  const who = names.card(entry.player);
  switch (entry.type) {
    case 'rolled':
      return t.rolls(who, entry.dice.join(' + '));
    case 'walked':
      return 'room' in entry.to ? t.enters(who, names.intoRoom(entry.to.room)) : t.walks(who);
    case 'took-passage':
      return t.sneaks(who, names.intoRoom(entry.to));
    case 'suggested':
      return t.suggests(who, names.theory([entry.suspect, entry.weapon, entry.room]));
    case 'passed':
      return t.pass(who, 1);
    case 'showed': {
      const card = entry.card && names.quoted(entry.card);
      return card && entry.to === me ? t.showsYou(who, card) : t.shows(who, card);
    }
    case 'accused':
      return t.accuses(who, names.theory([entry.suspect, entry.weapon, entry.room]), entry.correct);
  }
}

/** The happenings of one turn, with all its passes in one sentence. */
export function sayEntries(
  entries: readonly HistoryEntry[],
  me: string | null,
  t: Story,
  names: Names,
): string {
  const passes = entries.filter(({ type }) => type === 'passed');
  const passers = names.list(passes.map(({ player }) => names.card(player)));
  return entries
    .filter((entry) => entry.type !== 'passed' || entry === passes[0])
    .map((entry) =>
      entry === passes[0] ? t.pass(passers, passes.length) : sayEntry(entry, me, t, names),
    )
    .join(' ');
}

/** A piece of evidence. */
export function sayEvent(
  event: ClueEvent,
  t: Story,
  names: Names,
  nameOf: (player: string) => string,
): string {
  if (event.type === 'note') {
    const holder = event.holder === 'envelope' ? t.envelope : nameOf(event.holder);
    return t.noted(holder, names.quoted(event.card), event.held);
  }
  const who = nameOf(event.player);
  switch (event.type) {
    case 'hand':
      return t.holds(who, names.list(event.cards.map(names.quoted)) || t.nothing);
    case 'reveal':
      return t.reveals(who, names.quoted(event.card));
    case 'accusation':
      return t.accuses(who, names.theory(event.cards), event.correct);
    case 'suggestion': {
      const { cards, passed, refuted } = event;
      return [
        t.suggests(who, names.theory(cards)),
        ...(passed.length > 0 ? [t.pass(names.list(passed.map(nameOf)), passed.length)] : []),
        ...refuted.map(({ player, card }) => t.shows(nameOf(player), card && names.quoted(card))),
      ].join(' ');
    }
  }
}
