import {
  type Consistent,
  type Evidence,
  startDeduce,
  type Undecided,
} from '@parlour/clue-deduction';
import type { Context, Report } from '../frame/context';
import { type Limits, limitsOf } from '../frame/flags';
import { finishSearch, undecided } from '../frame/searching';
import { type Line, type Span, styled, table } from '../terminal/lines';
import { counted, formatCount } from '../terminal/words';
import { envelope, holdersOf, readLog, reportContradiction } from './log';

/** What is not certain never reads as 0% or 100%. */
export function formatChance(probability: number): string {
  const percent = Math.round(probability * 100);
  if (percent < 1) return '<1%';
  return percent > 99 ? '>99%' : `${percent}%`;
}

function notebookLines(evidence: Evidence, found: Consistent | Undecided): Line[] {
  const holders = holdersOf(evidence);
  const cell = (card: string, holder: string): Span => {
    const mark = found.marks[card]?.[holder];
    if (mark === 'yes') return styled(holder === envelope ? 'green' : 'bold', 'yes');
    if (mark === 'no') return styled('dim', '-');
    return found.status === 'consistent' ? formatChance(found.probabilities[card]![holder]!) : '?';
  };
  const rows = evidence.categories.flatMap(({ name, cards }) => [
    [name, ...holders].map((heading) => styled('bold', heading)),
    ...cards.map((card) => [
      evidence.faceUp?.includes(card) ? `${card} (face up)` : card,
      ...holders.map((holder) => cell(card, holder)),
    ]),
    [],
  ]);
  return table(rows, 'lr');
}

function summary({ categories }: Evidence, { marks, deals }: Consistent): Line[] {
  const known = categories.map(
    ({ cards }) => cards.find((card) => marks[card]?.[envelope] === 'yes') ?? '?',
  );
  const count = Number.isSafeInteger(deals)
    ? counted(deals, 'deal')
    : `about ${formatCount(Number(deals.toPrecision(3)))} deals`;
  return [
    [
      styled('green', 'Consistent:'),
      ` ${count} ${deals === 1 ? 'fits' : 'fit'}. Envelope: ${known.join(', ')}`,
    ],
  ];
}

export async function printNotebook(
  context: Context,
  file: string,
  flags: Limits,
): Promise<Report> {
  const evidence = await readLog(context, file);
  const found = await finishSearch(context, startDeduce(evidence, limitsOf(flags)));
  if (found.status === 'contradiction') return reportContradiction(evidence, found);
  const verdict =
    found.status === 'consistent'
      ? summary(evidence, found)
      : [undecided(found.reason), 'The marks shown are sound, but more may follow from the log.'];
  return { result: { ...found }, lines: [...notebookLines(evidence, found), ...verdict] };
}
