// The solver must never contradict another solver's verdict. Limits are in work, not time, so the
// outcome is the same on every machine.
import assert from 'node:assert/strict';
import {
  createPatience,
  type Patience,
  type PatienceOptions,
  solve,
  type VariantId,
  variants,
} from '@parlour/cards';
import { readJsonData } from '../reference-data';
import type { Check } from '../suites';
import { assertWins } from './replay';

type Verdict = 'solved' | 'unsolvable';

/** Enough to reach the same verdict. */
const FULL_WORK = 20_000_000;
/** For long lists, and cases that the reference left open: `unknown` passes. */
const BRIEF_WORK = 200_000;

const games = new Map<VariantId, Patience>();

function verdictOf(id: VariantId, options: PatienceOptions, maxWork: number): string {
  const game = games.get(id) ?? createPatience(variants[id]);
  games.set(id, game);
  const state = game.setup(options);
  const result = solve(game, state, { maxWork });
  if (result.status === 'solved') assertWins(game, state, result.moves);
  return result.status;
}

function agrees(name: string, id: VariantId, options: PatienceOptions, verdict: Verdict): Check {
  return {
    name: `${id} ${name} is ${verdict}`,
    run: () => assert.equal(verdictOf(id, options, FULL_WORK), verdict),
  };
}

function allows(name: string, id: VariantId, options: PatienceOptions, verdict: Verdict): Check {
  return {
    name: `${id} ${name} is ${verdict} or undecided`,
    run() {
      const found = verdictOf(id, options, BRIEF_WORK);
      assert.ok(found === verdict || found === 'unknown', `found ${found}`);
    },
  };
}

export function* checks(): Iterable<Check> {
  type Case = { game: VariantId; seed: string; deal: number; verdict: Verdict; fcSolve: string };
  for (const { game, seed, verdict } of readJsonData<Case[]>('cards/solvitaire-verdicts.json')) {
    yield agrees(`deal ${seed}`, game, { deal: seed, numbering: 'pysol' }, verdict);
  }
  for (const { game, deal, verdict } of readJsonData<Case[]>('cards/fc-solve-solutions.json')) {
    yield agrees(`deal ${deal}`, game, { deal, numbering: 'pysol' }, verdict);
  }
  for (const { deal, fcSolve } of readJsonData<Case[]>('cards/ms-freecell-unsolvable.json')) {
    const check = fcSolve === 'unsolvable' ? agrees : allows;
    yield check(`deal ${deal}`, 'freecell', { deal }, 'unsolvable');
  }
  const { seeds } = readJsonData<{ seeds: number[] }>('cards/klondike-solvable-seeds.json');
  for (const deal of seeds) {
    yield allows(`deal ${deal}`, 'klondike-1', { deal, numbering: 'pysol' }, 'solved');
  }
}
