import { availableParallelism } from 'node:os';
import { type Patience, type PatienceOptions, type StopReason, startSolve } from '@parlour/cards';
import type { Context, Report } from '../frame/context';
import { usageError } from '../frame/failure';
import { type Limits, limitsOf } from '../frame/flags';
import { undecided } from '../frame/searching';
import { type Line, styled, table } from '../terminal/lines';
import { progressBar } from '../terminal/printer';
import { formatCount, quoted } from '../terminal/words';
import { inOrder } from './in-order';
import { formatInterval, winnableShare } from './interval';
import type { SurveyPlan, Verdict } from './judge';
import { chooseGame, readDealNumber } from './start';

const DEFAULT_WORK = 1_000_000;
/** How far the other workers may run ahead of one that has a hard deal. */
const LEAD = 10_000;
const MOST_LISTED = { json: 1000, text: 6 };
const PROGRESS_MS = 100;

interface SurveyFlags extends Limits, Pick<PatienceOptions, 'numbering'> {
  readonly each?: boolean;
  readonly workers?: number;
}

interface Range {
  readonly first: bigint;
  readonly count: number;
}

interface Tally {
  tried: number;
  work: number;
  /** Why the first undecided deal is so. */
  reason?: StopReason;
  readonly counts: Record<Verdict['status'], number>;
  /** The first deals that were not won. */
  readonly deals: Record<'unsolvable' | 'unknown', string[]>;
}

function parseRange(text: string): Range {
  const ends = text.split(/-|–|\.\./).map(readDealNumber);
  const [first, last] = ends;
  if (ends.length !== 2 || !first || !last) {
    throw usageError(`Give the deals as first-last, such as 1-1000, not ${quoted(text)}.`);
  }
  const count = Number(BigInt(last) - BigInt(first) + 1n);
  if (count < 1) throw usageError(`The range ${quoted(text)} ends before it starts.`);
  if (!Number.isSafeInteger(count)) throw usageError('A survey takes fewer than 2^53 deals.');
  return { first: BigInt(first), count };
}

/** Has the package refuse a bad deal number or limit now, since a worker's error loses its code. */
function checkPlan(
  game: Patience,
  { numbering, limits }: SurveyPlan,
  { first, count }: Range,
): void {
  game.setup({ deal: String(first + BigInt(count - 1)), numbering });
  startSolve(game, game.setup({ deal: String(first), numbering }), limits).stop();
}

async function judgeAll(
  context: Context,
  plan: SurveyPlan,
  range: Range,
  flags: SurveyFlags,
): Promise<Tally> {
  const { first, count } = range;
  const { Piscina } = await import('piscina');
  const threads = Math.min(flags.workers ?? availableParallelism(), count);
  const filename = context.host.surveyWorker.href;
  const pool = new Piscina<string, Verdict>({
    filename,
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
  });
  // A worker that cannot start also fails the deals that were given to it.
  pool.on('error', () => {});
  const tally: Tally = {
    tried: 0,
    work: 0,
    counts: { solved: 0, unsolvable: 0, unknown: 0 },
    deals: { unsolvable: [], unknown: [] },
  };
  const draw = (): void => context.progress.show((ms) => progressBar(pool.completed, count, ms));
  const timer = setInterval(draw, PROGRESS_MS);
  try {
    const start = (index: number): Promise<Verdict> => pool.run(String(first + BigInt(index)));
    const { signal } = context.interrupt;
    for await (const verdict of inOrder({ count, width: 2 * threads, lead: LEAD, signal, start })) {
      const { deal, status, work } = verdict;
      tally.tried++;
      tally.work += work;
      tally.reason ??= verdict.reason;
      if (tally.counts[status]++ < MOST_LISTED.json && status !== 'solved')
        tally.deals[status].push(deal);
      if (!flags.each) continue;
      await (context.json
        ? context.out.printJson(verdict)
        : context.out.print([`${deal} ${status}`]));
    }
    return tally;
  } finally {
    clearInterval(timer);
    await pool.destroy();
  }
}

function tallyLines({ counts, deals, reason }: Tally): Line[] {
  const some = (status: keyof Tally['deals']): string =>
    deals[status].slice(0, MOST_LISTED.text).join(', ') +
    (counts[status] > MOST_LISTED.text ? ', …' : '');
  const rows = [
    [styled('green', 'solved'), formatCount(counts.solved)],
    [
      styled('red', 'unsolvable'),
      formatCount(counts.unsolvable),
      styled('dim', some('unsolvable')),
    ],
    [styled('yellow', 'unknown'), formatCount(counts.unknown), styled('dim', some('unknown'))],
  ];
  const share = styled('bold', formatInterval(winnableShare(counts)));
  const caveat = 'The low end counts the unknown deals as lost, and the high end as won.';
  return [
    ...table(rows, 'lrl'),
    ['Winnable: ', share, ', with 95% confidence.'],
    ...(reason ? [caveat, undecided(reason)] : []),
  ];
}

export async function survey(
  context: Context,
  name: string,
  deals: string,
  flags: SurveyFlags,
): Promise<Report> {
  const range = parseRange(deals);
  const game = await chooseGame(context, name);
  const {
    numbering = 'microsoft',
    maxMs,
    maxWork = maxMs === undefined ? DEFAULT_WORK : undefined,
  } = flags;
  const plan: SurveyPlan = {
    rules: game.rules,
    numbering,
    limits: { ...limitsOf(flags), maxWork },
  };
  checkPlan(game, plan, range);
  const tally = await context.interrupt.during(() => judgeAll(context, plan, range, flags));

  const { tried, counts } = tally;
  const dealAfter = (count: number): string => String(range.first + BigInt(count));
  const [first, last] = [dealAfter(0), dealAfter(range.count - 1)];
  const stopped = tried < range.count;
  const reason = stopped ? 'stopped' : tally.reason;
  const title = `${game.rules.name}, ${numbering === 'pysol' ? 'PySolFC deals' : 'deals'} ${first} to ${dealAfter(tried - 1)}`;
  return {
    result: {
      status: reason ? 'unknown' : 'ok',
      game: game.id,
      numbering,
      first,
      last,
      ...tally,
      reason,
      interval: winnableShare(counts),
    },
    lines: [
      ...(tried > 0 ? [styled('bold', title), ...tallyLines(tally)] : []),
      ...(stopped
        ? [[styled('yellow', 'Stopped.'), ` The rest is ${dealAfter(tried)}-${last}.`]]
        : []),
    ],
  };
}
