// `npm run bench -- clue [speed | large | mastermind | ladder] [games]`
import assert from 'node:assert/strict';
import { botLevels, deduce } from '@parlour/clue-deduction';
import { figure, median, printTable, timeMs, verdict } from '../measure';
import { dataFolder } from '../reference-data';
import { marksBySat } from './logic-solver';
import { readPositions } from './positions';
import { playTournament, SEATS, type Standing } from './tournament';

const WARM_UP_MS = 2000;

const [wanted, sample] = process.argv.slice(2);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const cells = ({ share, low, high, meanSuggestions }: Standing): (string | number)[] => [
  percent(share),
  `${percent(low)} to ${percent(high)}`,
  meanSuggestions,
];

/** Runs first, while the peak memory of the process is its own. */
function large(): void {
  const positions = readPositions('master-detective');
  let exact = 0;
  const times = positions.map((position) =>
    timeMs(() => {
      if (deduce(position).status === 'consistent') exact++;
    }),
  );
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    'Master Detective, from cold, with the default budget. Memory is the peak of the whole process.\n',
  );
  printTable(
    ['Positions', 'Finished exactly', 'Median ms', 'Slowest ms', 'Peak MB', 'Floor', ''],
    [
      [
        positions.length,
        exact,
        median(times),
        Math.max(...times),
        peak,
        'all, within 1,024 MB',
        verdict(exact === positions.length && peak <= 1024),
      ],
    ],
  );
}

function speed(): void {
  const positions = readPositions('classic');
  const runs = 3;
  for (const position of positions) {
    const ours = deduce(position);
    assert.deepEqual(ours.status === 'consistent' && ours.marks, marksBySat(position), position.id);
  }
  const timeAll = (solve: (position: (typeof positions)[number]) => unknown): number[] => {
    for (let warm = 0; warm < WARM_UP_MS; ) warm += timeMs(() => positions.map(solve));
    globalThis.gc?.();
    const rounds = Array.from({ length: runs }, () =>
      positions.map((position) => timeMs(() => solve(position))),
    );
    return positions.map((_, i) => median(rounds.map((round) => round[i]!)));
  };
  const ours = timeAll((position) => deduce(position));
  const theirs = timeAll(marksBySat);
  const ratios = theirs.map((time, i) => time / ours[i]!);
  console.log(
    `${positions.length} classic positions, after two seconds of warming up, each the median of ${runs} runs. Ours gives every probability; logic-solver gives yes and no.\n`,
  );
  printTable(
    ['Solver', 'Median ms', 'Slowest ms'],
    [
      ['deduce', median(ours), Math.max(...ours)],
      ['logic-solver', median(theirs), Math.max(...theirs)],
    ],
  );
  printTable(
    ['Position', 'Times as fast', 'Floor', ''],
    [
      ['Median', `${figure(median(ratios))}×`, '30×', verdict(median(ratios) >= 30)],
      ['Worst', `${figure(Math.min(...ratios))}×`, '1×', verdict(Math.min(...ratios) >= 1)],
    ],
  );
}

function mastermind(): void {
  const games = Number(sample ?? 2000);
  console.log(
    `Mastermind against five geniuses, seats rotated. A fair share is ${percent(1 / SEATS)}.\n`,
  );
  const rows = [
    { name: 'Any room', rules: { anyRoom: true }, floor: 0.32 },
    { name: 'On the board', rules: {}, floor: 0.28 },
  ].map(({ name, rules, floor }) => {
    const standing = playTournament('mastermind', 'genius', games, rules);
    return [name, games, ...cells(standing), percent(floor), verdict(standing.share >= floor)];
  });
  printTable(['Rules', 'Games', 'Won', '95% interval', 'Suggestions a game', 'Floor', ''], rows);
}

function ladder(): void {
  const games = Number(sample ?? 600);
  console.log(
    `Each level against five of the level below, on the board, seats rotated. A level is measurably weaker if its whole interval is under ${percent(1 / SEATS)}.\n`,
  );
  const rows = botLevels.slice(1, -1).map((level, below) => {
    const standing = playTournament(level, botLevels[below]!, games, {});
    return [
      level,
      botLevels[below]!,
      games,
      ...cells(standing),
      'not weaker',
      verdict(standing.high >= 1 / SEATS),
    ];
  });
  printTable(
    ['Level', 'Against', 'Games', 'Won', '95% interval', 'Suggestions a game', 'Floor', ''],
    rows,
  );
}

const tables = { large, speed, mastermind, ladder };
if (wanted !== undefined && !Object.hasOwn(tables, wanted))
  throw new Error(`Choose a table from: ${Object.keys(tables).join(', ')}.`);
for (const [name, print] of Object.entries(tables)) {
  if (wanted !== undefined && wanted !== name) continue;
  if ((name === 'large' || name === 'speed') && !dataFolder())
    console.log(`Skipped "${name}": PARLOUR_DATA names no folder of reference data.\n`);
  else print();
}
