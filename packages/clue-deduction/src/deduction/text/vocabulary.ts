// The words of a log. Only the reserved verbs keep their meaning everywhere; any other word yields
// to a name that is spelt alike. So words can be added here without changing what a written log says.

/** The verbs that `formatLog` writes. A name with one of them in it needs quotes. */
export const RESERVED_VERBS: ReadonlySet<string> = new Set(
  'holds suggests passes pass shows reveals accuses has lacks'.split(' '),
);

/** Phrases in lower case, with a space between words, and what each means. */
export type Phrases<Meaning> = ReadonlyMap<string, Meaning>;

/** `a|b c, d` is the three phrases "a c", "b c" and "d". */
function phrases<Meaning extends string>(table: Record<Meaning, string>): Phrases<Meaning> {
  const expand = (pattern: string): string[] =>
    pattern
      .split(' ')
      .reduce(
        (heads, slot) => heads.flatMap((head) => slot.split('|').map((word) => `${head} ${word}`)),
        [''],
      );
  return new Map(
    (Object.entries(table) as [Meaning, string][]).flatMap(([meaning, list]) =>
      list
        .split(/,\s+/)
        .flatMap((pattern) => expand(pattern).map((text) => [text.trim(), meaning])),
    ),
  );
}

const NOT = "can't|cant|cannot|couldn't|couldnt|doesn't|doesnt|don't|dont|didn't|didnt";
const SHOWS = 'shows|show|showed';
const REFUTE = 'show|answer|refute|disprove|help';
const HAS = 'has|have|had';
const THEM = 'them|those|these';

export const VERBS = phrases({
  holds: `holds|hold|held|hand|cards, 's hand|cards, is|am|was dealt`,
  suggests:
    'suggests|suggest|suggested|asks|ask|asked|guesses|guess|guessed, asks|ask|asked about|for',
  reveals: 'reveals|reveal|revealed',
  accuses: 'accuses|accuse|accused',
  'wrongly accuses': 'wrongly|incorrectly accuses|accuse|accused',
  'rightly accuses': 'rightly|correctly accuses|accuse|accused',
  has: `${HAS}, ${HAS}|'ve got`,
  lacks: `lacks|lack|lacked, ${HAS} no|neither, ${NOT} have|hold, does|do|did not have|hold`,
  passes: `passes|pass|passed|no|nothing, ${NOT}, ${NOT} ${REFUTE}, ${NOT} have any|one|anything,
    ${HAS}|${SHOWS} none|nothing, ${HAS} none of ${THEM},
    ${HAS}|${SHOWS} no card|cards, can|could|does|do|did not, can|could|does|do|did not ${REFUTE}`,
  shows: `${SHOWS}|yes|answers|answered|refutes|refuted|disproves|disproved, ${HAS} one|any, ${HAS} one|any of ${THEM},
    can|could ${REFUTE}`,
});

export type Verb = typeof VERBS extends Phrases<infer Meaning> ? Meaning : never;

/** Those who answer without being named. `else` allows for others who did show a card. */
export const CROWDS = phrases({
  nobody: 'nobody|noone|none, no one|answer|answers, no - one, no card|cards shown',
  'nobody else': 'nobody|noone else, no one else, no - one else',
  everyone: 'everyone|everybody|all|both',
  'everyone else': 'everyone|everybody else, the|all others, the rest, others',
});

export const VERDICTS = phrases({
  right: 'right|rightly|correct|correctly|wins|win|won',
  wrong: 'wrong|wrongly|incorrect|incorrectly|loses|lose|lost|out, not right|correct',
});

export const UNSEEN_CARD = phrases({
  unseen: `one|any|something|anything|it, a|one|any card, one|any of ${THEM}`,
});

/** An answer with its verb first, as in "shown by Bob". */
export const LABELS = phrases({
  passes: 'passed|passes|pass :',
  shows: 'shown|refuted|disproved|answered by',
});

export const SOMEONE = phrases({ someone: 'me|you|him|her|them|us' });

/** Marks that only part one thing from the next. */
export const GAPS: ReadonlySet<string> = new Set([...',;:.!()[]/&+*=>|•→…-', 'and']);

/** What may stand before a name, and be left out of it. */
export const TITLES: ReadonlySet<string> = new Set(
  `the miss ms mrs mr madame madam mme monsieur colonel col professor prof reverend rev doctor dr
  sergeant sgt`.split(/\s+/),
);

/** Other editions' names for the cards, and the usual short ones. */
export const CARD_ALIASES: Phrases<string> = phrases({
  Scarlet: 'scarlett',
  Gray: 'grey',
  Candlestick: 'candle',
  Knife: 'dagger',
  'Lead Pipe': 'pipe, lead piping',
  Revolver: 'gun|pistol',
  Wrench: 'spanner',
  'Dining Room': 'dining',
  'Billiard Room': 'billiard|billiards, billiards room',
});

/** How the writer of a log speaks of themselves. */
export const FIRST_PERSON = ['i', 'me', 'my'];
