import {
  type Cell,
  type Consistent,
  type Evidence,
  type ExplainResult,
  startDeduce,
  startExplain,
  type Undecided,
} from '@parlour/clue-deduction';
import type { Context, Report } from '../frame/context';
import { type Limits, limitsOf } from '../frame/flags';
import { findName, requireName } from '../frame/names';
import { describeWork, searching, undecided } from '../frame/searching';
import { type Line, styled, table } from '../terminal/lines';
import { listed } from '../terminal/words';
import { cardsOf, envelope, eventLines, holdersOf, readLog, reportContradiction } from './log';
import { formatChance } from './notebook';

type Picture = Consistent | Undecided;
type Explained = Cell & Exclude<ExplainResult, { status: 'contradiction' }>;

/** Each category's card in the envelope, or while that is open, the cards that are ruled out. */
function envelopeCells({ categories }: Evidence, { marks }: Picture): Cell[] {
  return categories.flatMap(({ cards }) => {
    const marked = (mark: string): string[] =>
      cards.filter((card) => marks[card]?.[envelope] === mark);
    const telling = marked('yes').length > 0 ? marked('yes') : marked('no');
    return telling.map((card) => ({ card, holder: envelope }));
  });
}

function chainLines(evidence: Evidence, explained: Explained, picture: Picture): Line[] {
  if (explained.status === 'unknown') return [undecided(explained.reason)];
  const { card, holder } = explained;
  const who = holder === envelope ? 'The envelope' : holder;
  if (explained.status === 'open') {
    const chance = picture.status === 'consistent' && picture.probabilities[card]?.[holder];
    return [
      [
        styled('yellow', 'Open:'),
        ` ${who} may hold ${card}${chance ? ` (${formatChance(chance)})` : ''}.`,
      ],
    ];
  }
  const steps = explained.steps.map(({ text, supposing }, index) => [
    styled('dim', `  ${index + 1}.`),
    supposing ? `| ${text}` : text,
  ]);
  return [
    styled('bold', `${who} ${explained.mark === 'yes' ? 'holds' : 'does not hold'} ${card}.`),
    ...table(steps, 'rl'),
    ...eventLines(evidence, explained.events),
  ];
}

/** A card that is in the envelope gets its whole chain, and one that is not, the deciding step. */
function envelopeLines(evidence: Evidence, all: readonly Explained[], picture: Picture): Line[] {
  return evidence.categories.flatMap(({ name, cards }, index) => {
    const own = all.filter(({ card }) => cards.includes(card));
    const gap = index > 0 ? [''] : [];
    const answer = own.find(({ card }) => picture.marks[card]?.[envelope] === 'yes');
    if (answer) return [...gap, ...chainLines(evidence, answer, picture)];
    const left = cards.filter((card) => picture.marks[card]?.[envelope] !== 'no');
    const rows = own.map((each) => {
      const steps = each.status === 'certain' ? each.steps : [];
      const deciding = steps.at(steps.at(-1)?.rule === 'held-elsewhere' ? -2 : -1);
      return [
        styled('dim', `  not ${each.card}`),
        deciding?.text ?? 'The search for the reason was cut short.',
      ];
    });
    return [...gap, styled('bold', `The ${name} is ${listed(left, 'or')}.`), ...table(rows)];
  });
}

/** The card and the holder, in either order. Two words can also be one card that lacks its quotes. */
function readCell(evidence: Evidence, first?: string, second?: string): Partial<Cell> {
  const [cards, holders] = [cardsOf(evidence), holdersOf(evidence)];
  if (first === undefined) return {};
  if (second === undefined) return { card: requireName('card', first, cards) };
  const isCard = findName(first, cards) !== undefined;
  const joined = isCard ? undefined : findName(`${first} ${second}`, cards);
  if (joined) return { card: joined };
  const [card, holder] = !isCard && findName(first, holders) ? [second, first] : [first, second];
  return { card: requireName('card', card, cards), holder: requireName('holder', holder, holders) };
}

export async function explainMarks(
  context: Context,
  file: string,
  typedCard: string | undefined,
  typedHolder: string | undefined,
  flags: Limits,
): Promise<Report> {
  const evidence = await readLog(context, file);
  const holders = holdersOf(evidence);
  const { card, holder: named } = readCell(evidence, typedCard, typedHolder);
  const limits = limitsOf(flags);

  return searching(context, async (finish): Promise<Report> => {
    const picture = await finish(startDeduce(evidence, limits), describeWork);
    if (picture.status === 'contradiction') return reportContradiction(evidence, picture);
    const holderOf = (wanted: string): string =>
      named ?? holders.find((holder) => picture.marks[wanted]?.[holder] === 'yes') ?? envelope;
    const cells =
      card === undefined ? envelopeCells(evidence, picture) : [{ card, holder: holderOf(card) }];

    const explanations: Explained[] = [];
    for (const cell of cells) {
      const found = await finish(startExplain(evidence, cell, limits), describeWork);
      if (found.status === 'contradiction') return reportContradiction(evidence, found);
      explanations.push({ ...cell, ...found });
    }
    const work = explanations.reduce((sum, each) => sum + each.work, picture.work);
    if (card !== undefined) {
      const only = explanations[0]!;
      const cut = only.status === 'unknown' && { reason: only.reason };
      return {
        result: { status: only.status, ...cut, work, explanations },
        lines: chainLines(evidence, only, picture),
      };
    }
    const lines = envelopeLines(evidence, explanations, picture);
    const cut = [picture, ...explanations].find((each) => each.status === 'unknown');
    if (!cut) return { result: { status: 'consistent', work, explanations }, lines };
    return {
      result: { status: 'unknown', reason: cut.reason, work, explanations },
      lines: [...lines, '', undecided(cut.reason)],
    };
  });
}
