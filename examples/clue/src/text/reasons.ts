import { defineTexts } from 'example-shell';
import type { Reason, ReasonRule } from '../game';
import type { Names } from './names';

/** A step of an explanation, with its parts already in words. */
interface Parts {
  readonly holder: string;
  readonly card: string;
  readonly held: boolean;
  readonly other: string;
  readonly cards: string;
  /** "entry 3", or "entries 3 and 5". */
  readonly cited: string;
}

type Sentences = Record<ReasonRule, (parts: Parts) => string>;

const has = ({ holder, card, held }: Parts): string =>
  `${holder} ${held ? 'has' : 'does not have'} ${card}`;
const hat = ({ holder, card, held }: Parts): string =>
  `${holder} hat ${card}${held ? '' : ' nicht'}`;
const also = ({ holder, card, held }: Parts): string =>
  `Also hat ${holder} ${card}${held ? '' : ' nicht'}.`;

const english: Sentences = {
  'face-up': (p) => `${p.card} lies face up, so ${has(p)}.`,
  'in-hand': (p) => `${p.holder} was dealt ${p.card} (${p.cited}).`,
  'not-in-hand': (p) => `${p.holder} was not dealt ${p.card} (${p.cited}).`,
  shown: (p) => `${p.holder} showed ${p.card} (${p.cited}).`,
  passed: (p) =>
    `${p.holder} passed when asked for ${p.card} (${p.cited}), and so does not have it.`,
  noted: (p) => `You noted that ${has(p)} (${p.cited}).`,
  'right-accusation': (p) => `The accusation in ${p.cited} was right, so ${has(p)}.`,
  'held-elsewhere': (p) => `${p.other} has ${p.card}, so ${p.holder} does not.`,
  'hand-full': (p) => `${p.holder} holds ${p.cards} and has no room for more, so ${has(p)}.`,
  'hand-needs-rest': (p) => `Only ${p.cards} can make up the hand of ${p.holder}, so ${has(p)}.`,
  'last-of-shown': (p) =>
    `${p.holder} showed a card in ${p.cited}. With ${p.cards} ruled out, it was ${p.card}.`,
  'nobody-else': (p) => `${p.card} can be nowhere else, so ${p.holder} has it.`,
  'category-solved': (p) => `The envelope has ${p.cards}, so it does not have ${p.card}.`,
  'last-in-category': (p) => `Every other card of its kind is ruled out, so ${has(p)}.`,
  'wrong-accusation': (p) =>
    `The accusation in ${p.cited} was wrong, and the envelope has ${p.cards}. So it does not have ${p.card}.`,
  'hand-committed': (p) =>
    `What ${p.holder} is known to hold, and showed in ${p.cited}, takes up the whole hand. So ${has(p)}.`,
  supposed: (p) => `Suppose that ${has(p)}.`,
  'supposition-fails': (p) => `That cannot be, so ${has(p)}.`,
  'every-deal': (p) => `In every deal that fits ${p.cited}, ${has(p)}.`,
};

const german: Sentences = {
  'face-up': (p) => `${p.card} liegt offen. ${also(p)}`,
  'in-hand': (p) => `${p.holder} hat ${p.card} auf der Hand (${p.cited}).`,
  'not-in-hand': (p) => `${p.holder} hat ${p.card} nicht auf der Hand (${p.cited}).`,
  shown: (p) => `${p.holder} hat ${p.card} gezeigt (${p.cited}).`,
  passed: (p) => `${p.holder} hat bei ${p.card} gepasst (${p.cited}) und hat die Karte also nicht.`,
  noted: (p) => `Du hast notiert: ${hat(p)} (${p.cited}).`,
  'right-accusation': (p) => `Die Anklage war richtig (${p.cited}). ${also(p)}`,
  'held-elsewhere': (p) => `${p.other} hat ${p.card}, also hat ${p.holder} die Karte nicht.`,
  'hand-full': (p) => `${p.holder} hat ${p.cards}, und damit ist die Hand voll. ${also(p)}`,
  'hand-needs-rest': (p) => `Für die Hand von ${p.holder} bleibt nichts als ${p.cards}. ${also(p)}`,
  'last-of-shown': (p) =>
    `${p.holder} hat eine Karte gezeigt (${p.cited}), hat aber ${p.cards} nicht. Also war es ${p.card}.`,
  'nobody-else': (p) => `${p.card} kann nirgends sonst sein, also hat ${p.holder} die Karte.`,
  'category-solved': (p) => `Im Umschlag liegt ${p.cards}, also nicht ${p.card}.`,
  'last-in-category': (p) =>
    `Alle anderen Karten dieser Art scheiden aus. Also liegt ${p.card} im Umschlag.`,
  'wrong-accusation': (p) =>
    `Die Anklage war falsch (${p.cited}), und der Umschlag enthält ${p.cards}. Also liegt ${p.card} nicht darin.`,
  'hand-committed': (p) =>
    `Was ${p.holder} sicher hat und gezeigt hat (${p.cited}), füllt die ganze Hand. ${also(p)}`,
  supposed: (p) => `Angenommen, ${hat(p)}.`,
  'supposition-fails': (p) => `Das geht nicht auf. ${also(p)}`,
  'every-deal': (p) =>
    `In jeder Verteilung, die zum Bekannten passt (${p.cited}), gilt: ${hat(p)}.`,
};

export const reasons = defineTexts(
  {
    rules: english,
    envelope: 'the envelope',
    nothing: 'nothing',
    setup: 'the hand sizes',
    entry: 'entry',
    entries: 'entries',
  },
  {
    rules: german,
    envelope: 'der Umschlag',
    nothing: 'nichts',
    setup: 'Größe der Hände',
    entry: 'Eintrag',
    entries: 'Einträge',
  },
);

export function sayReason(
  step: Reason,
  t: typeof reasons.en,
  names: Names,
  nameOf: (player: string) => string,
): string {
  const holderName = (holder: string): string =>
    holder === 'envelope' ? t.envelope : nameOf(holder);
  const numbers = names.list(step.events.map((index) => String(index + 1)));
  const sentence = t.rules[step.rule]({
    holder: holderName(step.holder),
    card: names.quoted(step.card),
    held: step.held,
    other: holderName(step.other ?? ''),
    cards: names.list(step.cards.map(names.quoted)) || t.nothing,
    cited: numbers ? `${step.events.length === 1 ? t.entry : t.entries} ${numbers}` : t.setup,
  });
  return sentence.startsWith(t.envelope)
    ? sentence.charAt(0).toUpperCase() + sentence.slice(1)
    : sentence;
}
