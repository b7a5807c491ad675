// `npm run bench -- solver [table [share]]` runs one table, on that share of its deals.
import { spawnSync } from 'node:child_process';
import { type VariantId, variants } from '@parlour/cards';
import { figure, printTable, verdict } from '../measure';
import { wilson } from '../wilson';
import { sample } from './sample';

const FC_SOLVE = 'freecell-solver-range-parallel-solve';
const FC_SOLVE_LIMIT_MS = 60_000;
const IMPOSSIBLE_DEAL = 11982;

const [wanted = 'all', shareText = '1'] = process.argv.slice(2);
const sized = (deals: number): number => Math.max(1, Math.round(deals * Number(shareText)));
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/**
 * Milliseconds that fc-solve takes for deals 1 to `deals` in one process, if it is installed. With
 * its default settings a few deals take very long, so it is stopped at a limit, and that counts as
 * its time: less than it would have needed.
 */
function timeFcSolve(deals: number, flags: readonly string[]): number | undefined {
  const started = performance.now();
  const { status } = spawnSync(FC_SOLVE, ['1', `${deals}`, `${deals}`, ...flags], {
    timeout: FC_SOLVE_LIMIT_MS,
  });
  const ms = performance.now() - started;
  if (ms >= FC_SOLVE_LIMIT_MS) return FC_SOLVE_LIMIT_MS;
  return status === 0 ? ms : undefined;
}

function besideFcSolve(): void {
  const deals = sized(1000);
  const ours = sample('freecell', deals, {});
  const [plain, tuned] = [timeFcSolve(deals, []), timeFcSolve(deals, ['-l', 'looking-glass'])];
  console.log(`FreeCell deals 1–${deals}: ${ours.solved} solved in ${figure(ours.ms)} ms.\n`);
  if (plain === undefined || tuned === undefined) {
    console.log(
      `Skipped the comparison: ${FC_SOLVE} (Debian's freecell-solver-bin) did not run.\n`,
    );
    return;
  }
  const row = (name: string, ms: number, kind: string, most: number): (string | number)[] => [
    ms < FC_SOLVE_LIMIT_MS ? name : `${name}, stopped unfinished`,
    ms,
    ours.ms / ms,
    `${kind}: all solved, at most ${most}`,
    verdict(ours.solved === deals && ours.ms <= most * ms),
  ];
  printTable(
    ['fc-solve', 'Its ms', 'Our time ÷ its time', 'Target', 'Result'],
    [row('default settings', plain, 'floor', 1), row('-l looking-glass', tuned, 'goal', 5)],
  );
}

function everyMicrosoftDeal(): void {
  const { deals, solved, unsolvable, unknown, ms } = sample('freecell', sized(32000), {});
  const impossible = deals >= IMPOSSIBLE_DEAL ? `${IMPOSSIBLE_DEAL}` : '';
  const met = unknown.length === 0 && unsolvable.join() === impossible;
  const lists = [unsolvable, unknown].map((list) => list.join(', ') || 'none');
  printTable(
    ['FreeCell deals', 'Solved', 'Unsolvable', 'Unknown', 'Seconds', 'Floor', 'Result'],
    [[`1–${deals}`, solved, ...lists, ms / 1000, `all but ${IMPOSSIBLE_DEAL}`, verdict(met)]],
  );
}

function targetCells(share: number, floor: number, goal: number): string[] {
  return [floor, goal].flatMap((target) => [percent(target), verdict(share >= target)]);
}

function klondike(): void {
  // The published shares are from Blake and Gent, "The Winnability of Klondike Solitaire and Many
  // Other Patience Games".
  const cases = [
    { id: 'klondike-3', published: 0.819 },
    { id: 'klondike-1', published: 0.905 },
  ] as const;
  const runs = cases.map((run) => ({ ...run, ...sample(run.id, sized(300), { maxMs: 1000 }) }));
  printTable(
    ['A second a deal', 'Deals', 'Decided', 'Floor', 'Result', 'Goal', 'Result'],
    runs.map(({ id, deals, unknown }) => {
      const decided = (deals - unknown.length) / deals;
      return [id, deals, percent(decided), ...targetCells(decided, 0.85, 0.97)];
    }),
  );
  printTable(
    ['Winnable', 'Bounds', 'Widened by the 99% interval', 'Published', 'Enclosed'],
    runs.map(({ id, deals, solved, unknown, published }) => {
      const most = solved + unknown.length;
      const [low, high] = [wilson(solved, deals, 99).low, wilson(most, deals, 99).high];
      return [
        id,
        `${percent(solved / deals)} to ${percent(most / deals)}`,
        `${percent(low)} to ${percent(high)}`,
        percent(published),
        verdict(low <= published && published <= high),
      ];
    }),
  );
}

function spider(): void {
  const cases = [
    { id: 'spider-1', seconds: 2, floor: 0.95, goal: 1 },
    { id: 'spider-2', seconds: 2, floor: 0.95, goal: 1 },
    { id: 'spider-4', seconds: 10, floor: 0.6, goal: 0.9 },
  ] as const;
  printTable(
    ['Game', 'Seconds a deal', 'Deals', 'Mean ms', 'Solved', 'Floor', 'Result', 'Goal', 'Result'],
    cases.map(({ id, seconds, floor, goal }) => {
      const { deals, solved, ms } = sample(id, sized(100), { maxMs: 1000 * seconds });
      const share = solved / deals;
      return [id, seconds, deals, ms / deals, percent(share), ...targetCells(share, floor, goal)];
    }),
  );
}

function everyGame(): void {
  printTable(
    ['A second a deal', 'Deals', 'Solved', 'Unsolvable', 'Unknown', 'Mean ms', 'Moves in a win'],
    (Object.keys(variants) as VariantId[]).map((id) => {
      const run = sample(id, sized(30), { maxMs: 1000 });
      const counts = [run.deals, run.solved, run.unsolvable.length, run.unknown.length];
      return [id, ...counts, run.ms / run.deals, Math.round(run.meanMoves)];
    }),
  );
}

const tables: Record<string, () => void> = {
  'fc-solve': besideFcSolve,
  freecell: everyMicrosoftDeal,
  klondike,
  spider,
  games: everyGame,
};

if ((wanted !== 'all' && !Object.hasOwn(tables, wanted)) || !(Number(shareText) > 0)) {
  console.error(`Give all or one of ${Object.keys(tables).join(', ')}, then a share such as 0.1.`);
  process.exit(2);
}
for (const [name, print] of Object.entries(tables))
  if (wanted === 'all' || wanted === name) print();
