import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPatience } from '../../patience/game';
import { extendRules } from '../../patience/rules/extend';
import { variants } from '../../patience/variants';
import { relaxedModelOf } from '../model/model';
import { Forcer } from '../position/forced';
import { readModel, toBoard, toMoves } from '../position/translate';
import { solve } from '../solve';
import { bruteForce, wander, wins } from '../testing/oracle';
import {
  clearingRules,
  familyRules,
  gameOf,
  klondikeRules,
  oddRules,
  plainRules,
} from '../testing/small-games';
import { CompleteSearch } from './complete-search';
import { Memory } from './memory';

/** The complete search alone: in `solve`, the quick search would win first and hide its faults. */
function completeVerdict(game, state, changes = {}) {
  const model = { ...readModel(game, state, 'folded'), ...changes };
  const board = toBoard(model, state, 'search');
  const forcer = Object.assign(new Forcer(board), { log: [] });
  forcer.playSafeMoves();
  const line = new CompleteSearch(board, new Memory(2 ** 26)).advance(1e7);
  if (!line) return 'unsolvable';
  expect(wins(game, state, toMoves(toBoard(model, state), [...forcer.log, ...line]))).toBe(true);
  return 'solved';
}

/** Whether the easier game, if there is one, is proven lost. */
function losesRelaxed(game, state) {
  const model = relaxedModelOf(readModel(game, state, 'folded'));
  if (!model) return false;
  const board = toBoard(model, state, 'search');
  new Forcer(board).playSafeMoves();
  return !new CompleteSearch(board, new Memory(2 ** 26)).advance(1e7);
}

describe('verdicts are those of brute force', () => {
  it.each([
    ['games that build down', plainRules, 100],
    ['small Klondike', klondikeRules, 60],
    ['small Spider, Simple Simon, Golf and Pyramid', familyRules, 60],
    ['games that clear the table', clearingRules, 120],
    ['any rules', oddRules, 100],
  ])('in %s', (_, rules, numRuns) => {
    const counts = { solved: 0, unsolvable: 0 };
    const picks = fc.array(fc.nat(), { maxLength: 8 });
    const property = fc.property(rules, fc.nat(), picks, (drawn, seed, choices) => {
      const game = gameOf(drawn);
      fc.pre(game !== undefined);
      const state = wander(game, game.setup({ seed }), choices).at(-1);
      const expected = bruteForce(game, state);
      fc.pre(expected !== undefined);
      counts[expected]++;
      const result = solve(game, state);
      expect(result.status).toBe(expected);
      if (result.status === 'solved') expect(wins(game, state, result.moves)).toBe(true);
      expect(completeVerdict(game, state)).toBe(expected);
      if (losesRelaxed(game, state)) expect(expected).toBe('unsolvable');
    });
    fc.assert(property, { numRuns });
    expect(Math.min(counts.solved, counts.unsolvable)).toBeGreaterThan(numRuns / 15);
  });
});

it.each([1, 3])('loses no win by keeping runs in a Klondike of 28 cards, draw %i', (draw) => {
  const game = createPatience(
    extendRules(variants['klondike-1'], {
      pack: { topRank: 7 },
      deal: [{ to: 't0-t3', rows: 3, face: 'down' }, { to: 't0-t3' }],
      tableau: { count: 4, space: 7 },
      stock: { draw },
    }),
  );
  const verdicts = Array.from({ length: 40 }, (_, seed) => {
    const state = game.setup({ seed });
    const verdict = completeVerdict(game, state);
    expect(completeVerdict(game, state, { keepsRuns: false })).toBe(verdict);
    if (losesRelaxed(game, state)) expect(verdict).toBe('unsolvable');
    return verdict;
  });
  expect(new Set(verdicts).size).toBe(2);
});

it('proves a draw-three deal lost because it is lost with the whole stock in reach', () => {
  const game = createPatience(variants['klondike-3']);
  expect(solve(game, game.setup({ deal: 319 }), { maxWork: 40_000 }).status).toBe('unsolvable');
});

describe('rules that the shortcuts must allow for', () => {
  const small = (patch) =>
    createPatience(
      extendRules(variants['klondike-1'], {
        pack: { suits: ['C', 'H'], topRank: 4 },
        deal: [{ to: 't0-t2', rows: 2 }],
        tableau: { count: 3, space: 4 },
        foundations: { count: 2, suits: ['C', 'H'] },
        ...patch,
      }),
    );

  it.each([
    ['a card dealt to a foundation out of turn', { deal: [{ to: 't0-t2 t0 t1 f0' }] }],
    [
      'a face-down card dealt to one of two like foundations',
      {
        deal: [{ to: 't0-t2 t0 t1' }, { to: 'f0', face: 'down' }],
        tableau: { count: 3, build: { suit: 'any' }, space: 'any' },
        foundations: { count: 2, suits: null, lift: 'none' },
      },
    ],
    [
      'a full foundation that wraps round to a twin of its first card',
      {
        pack: { suits: ['C', 'C'], topRank: 4 },
        foundations: {
          count: 2,
          suits: null,
          build: { rank: 'up', suit: 'same', wrap: true },
          capacity: 4,
          lift: 'none',
        },
      },
    ],
    [
      'a refill that waits for another',
      {
        deal: [{ to: 't1 t2 t2 t2 t2' }],
        tableau: { count: 3, space: 4, piles: { t0: { refill: ['t1'] }, t1: { refill: ['t2'] } } },
        cells: { count: 1, space: 'none', refill: ['t0'] },
      },
    ],
  ])('%s', (_, patch) => {
    const game = small(patch);
    for (let seed = 0; seed < 40; seed++) {
      const state = game.setup({ seed });
      const result = solve(game, state);
      expect(result.status).toBe(bruteForce(game, state, 20_000));
      if (result.status === 'solved') expect(wins(game, state, result.moves)).toBe(true);
      expect(completeVerdict(game, state)).toBe(result.status);
    }
  });
});

it.each([
  ['golf', 1],
  ['pyramid', 12],
])('proves %s deal %i lost by counting, with little search', (id, deal) => {
  const game = createPatience(variants[id]);
  expect(solve(game, game.setup({ deal }), { maxWork: 200_000 }).status).toBe('unsolvable');
});
