import assert from 'node:assert/strict';
import {
  createPatience,
  formatBoard,
  formatMove,
  formatPile,
  formatSolution,
  type Patience,
  type PatienceState,
  parseMove,
  parseSolution,
  type VariantId,
  variants,
} from '@parlour/cards';
import { readJsonData } from '../reference-data';
import type { Check } from '../suites';

type Piles = Record<string, string>;

interface Deal {
  game: VariantId;
  seed: string;
  piles: Piles;
}

interface Trace {
  game: VariantId;
  seed: string;
  start: Piles;
  steps: { legal: string; play: string; changed: Piles }[];
  finalLegal: string;
}

interface BoardText {
  origin: string;
  text: string;
  intendedColumns?: string[];
  fcSolve5: { parsed?: string };
}

interface Solution {
  game: VariantId;
  deal: number;
  board: string;
  standard?: string;
  extended?: string;
}

/** Boards with a malformed foundation line, which fc-solve passes over and Parlour refuses. */
const MALFORMED = /^Foundations: (?:zzz|A-H)\n/;

/** The reference lists an empty stock even for games that have none. */
function assertPiles(state: PatienceState, expected: Piles, where: string): void {
  const piles = Object.entries(state.piles).map(([id, pile]) => [id, formatPile(pile)]);
  const actual = { stock: '', ...Object.fromEntries(piles) };
  for (const id of new Set([...Object.keys(actual), ...Object.keys(expected)])) {
    assert.equal(actual[id], expected[id], `${where}, ${id}: ${actual[id]} ≠ ${expected[id]}`);
  }
}

function assertMoves(game: Patience, state: PatienceState, legal: string, where: string): void {
  const ours = game.moves(state).map(formatMove).sort().join(' ');
  const theirs = legal.split(' ').sort().join(' ');
  assert.equal(ours, theirs, `${where}: listed ${ours}; expected ${theirs}`);
}

function followTrace({ game: id, seed, start, steps, finalLegal }: Trace): void {
  const game = createPatience(variants[id]);
  let state = game.setup({ deal: seed, numbering: 'pysol' });
  let piles = start;
  assertPiles(state, piles, 'start');
  steps.forEach(({ legal, play, changed }, index) => {
    assertMoves(game, state, legal, `step ${index}`);
    for (const move of legal.split(' '))
      assert.equal(game.check(state, parseMove(move)), undefined);
    state = game.apply(state, parseMove(play));
    piles = { ...piles, ...changed };
    assertPiles(state, piles, `after step ${index}`);
  });
  assertMoves(game, state, finalLegal, 'end');
}

function columnsOf({ piles }: PatienceState): string[] {
  return Object.keys(piles).flatMap((id) => (id.startsWith('t') ? [formatPile(piles[id])] : []));
}

function readBoard(freecell: Patience, { text, intendedColumns, fcSolve5 }: BoardText): void {
  const read = (): string[] => columnsOf(freecell.setup({ board: text }));
  if (intendedColumns) {
    assert.deepEqual(read(), intendedColumns);
  } else if (!fcSolve5.parsed || MALFORMED.test(text)) {
    assert.throws(read, { name: 'ParlourError' });
  } else {
    const dumped = fcSolve5.parsed.split('\n').filter((line) => line.startsWith(': '));
    assert.deepEqual(read().filter(Boolean).sort(), dumped.map((line) => line.slice(2)).sort());
  }
}

/** fc-solve numbers the column from 0 when a suit of Simple Simon goes home. Parlour writes from 1. */
function withoutQuirk(game: Patience, text: string): string {
  if (game.rules.foundations.takes !== 'suit') return text;
  return text.replace(/\b(\d)h\b/g, (_, column: string) => `${Number(column) + 1}h`);
}

function replaySolution({ game: id, deal, board, standard, extended }: Solution): void {
  const game = createPatience(variants[id]);
  const start = game.setup({ board });
  const dealt = game.setup({ deal, numbering: 'pysol' });
  assert.equal(formatBoard(game, start), formatBoard(game, dealt));
  if (standard === undefined || extended === undefined) return;
  for (const text of [standard, extended]) {
    let state = start;
    for (const move of parseSolution(game, start, text)) {
      assert.equal(game.check(state, move), undefined);
      state = game.apply(state, move);
    }
    assert.equal(game.outcome(state)?.status, 'won');
  }
  const written = formatSolution(game, start, parseSolution(game, start, extended));
  assert.equal(written, withoutQuirk(game, extended));
}

export function* checks(): Iterable<Check> {
  for (const { game, seed, piles } of readJsonData<Deal[]>('cards/pysolfc-deals.json')) {
    const options = { deal: seed, numbering: 'pysol' } as const;
    yield {
      name: `${game} deal ${seed}`,
      run: () => assertPiles(createPatience(variants[game]).setup(options), piles, 'deal'),
    };
  }
  for (const trace of readJsonData<Trace[]>('cards/pysolfc-traces.json')) {
    yield { name: `${trace.game} trace ${trace.seed}`, run: () => followTrace(trace) };
  }
  for (const solution of readJsonData<Solution[]>('cards/fc-solve-solutions.json')) {
    yield {
      name: `${solution.game} solution ${solution.deal}`,
      run: () => replaySolution(solution),
    };
  }
  const freecell = createPatience(variants.freecell);
  for (const file of ['ms-freecell-deals', 'ms-freecell-unsolvable']) {
    const deals = readJsonData<{ deal: number; columns: string[] }[]>(`cards/${file}.json`);
    for (const { deal, columns } of deals) {
      yield {
        name: `Microsoft deal ${deal}`,
        run: () => assert.deepEqual(columnsOf(freecell.setup({ deal })), columns),
      };
    }
  }
  for (const board of readJsonData<BoardText[]>('cards/board-texts.json')) {
    yield { name: `board text ${board.origin}`, run: () => readBoard(freecell, board) };
  }
}
