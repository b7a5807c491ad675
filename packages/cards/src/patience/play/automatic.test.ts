import { expect, it } from 'vitest';
import { createPatience, extendRules, formatMove, variants } from '../../index';
import { pileTexts, play, position, randomSteps } from '../testing/positions';

const klondike = createPatience(variants['klondike-1']);
const auto = (game, state) => {
  const move = game.autoMove(state);
  return move && formatMove(move);
};

it('sends a card home once nothing needs it', () => {
  const withHomes = (f0, f1) => position(klondike, { f0, f1, f2: 'AH 2H', t0: '3H' });
  expect(auto(klondike, position(klondike, { f2: 'AH', t0: '2H' }))).toBe('t0>f2');
  expect(auto(klondike, withHomes('AC', ''))).toBeUndefined();
  expect(auto(klondike, withHomes('AC', 'AS'))).toBe('t0>f2');
});

it('leaves the waste alone where taking a card would shift the next pass', () => {
  const three = createPatience(variants['klondike-3']);
  expect(auto(three, position(three, { waste: 'AH' }))).toBeUndefined();
  expect(auto(klondike, position(klondike, { waste: 'AH' }))).toBe('waste>f2');
});

it('takes a king off the pyramid, and makes no choice in Golf', () => {
  const [pyramid, golf] = [variants.pyramid, variants.golf].map(createPatience);
  expect(auto(pyramid, position(pyramid, { t21: 'KH', t22: '6C', t23: '7C' }))).toBe('t21>f0');
  expect(auto(golf, position(golf, { f0: '5C', t0: '6H' }))).toBeUndefined();
});

it('does not snatch back a card just taken down, until it is moved or covered', () => {
  const start = position(klondike, { f2: 'AH 2H', t0: '3S', t1: '3C', t2: '9D', t3: 'TC' });
  expect(auto(klondike, play(klondike, start, 'f2>t0'))).toBeUndefined();
  expect(auto(klondike, play(klondike, start, 'f2>t0 t2>t3'))).toBeUndefined();
  expect(auto(klondike, play(klondike, start, 'f2>t0 t0>t1'))).toBe('t1>f2');
});

/** Brute force. */
function canWin(game, start) {
  const keyOf = (state) => Object.values(pileTexts(state)).join('|');
  const seen = new Set([keyOf(start)]);
  const open = [start];
  for (let state = open.pop(); state; state = open.pop()) {
    if (game.outcome(state)?.status === 'won') return true;
    for (const move of game
      .moves(state)
      .toSorted((a, b) => (a.to?.[0] === 'f') - (b.to?.[0] === 'f'))) {
      const next = game.apply(state, move);
      if (!seen.has(keyOf(next))) open.push(next);
      seen.add(keyOf(next));
    }
  }
  return false;
}

const rows = (count) => [{ to: 't0-t2', rows: count }];
const small = {
  pack: { topRank: 4, suits: ['C', 'H', 'D'] },
  foundations: { count: 3, suits: ['C', 'H', 'D'] },
};
it.each([
  ['freecell', { deal: rows(4), tableau: { count: 3 }, cells: { count: 1 } }],
  ['bakers-game', { deal: rows(4), tableau: { count: 3 }, cells: { count: 1 } }],
  ['klondike-3', { deal: rows(2), tableau: { count: 3, space: 4 } }],
  ['yukon', { deal: rows(4), tableau: { count: 3, space: 4 } }],
  [
    'canfield',
    {
      deal: [{ to: 'f0-f2', base: true }, { to: 'r0', rows: 4 }, ...rows(1)],
      tableau: { count: 3 },
      foundations: { capacity: 4 },
    },
  ],
])('never spoils a small game of %s that could be won', (id, patch) => {
  const game = createPatience(extendRules(extendRules(variants[id], small), patch));
  let winnable = 0;
  for (let seed = 0; seed < 25; seed++) {
    for (const { state } of randomSteps(game, seed, 5)) {
      const move = game.autoMove(state);
      if (!move) continue;
      if (canWin(game, game.apply(state, move))) winnable++;
      else expect(canWin(game, state), JSON.stringify(pileTexts(state))).toBe(false);
    }
  }
  expect(winnable).toBeGreaterThan(3);
});

const HOMES = 'Foundations: C-J S-K H-J D-K\n';

it('finishes a game in which only sending home and turning the stock are left', () => {
  const state = klondike.setup({ board: `${HOMES}Stock: QH KH\nKC QC` });
  const moves = klondike.finish(state).map(formatMove).join(' ');
  expect(moves).toBe('t0>f0 t0>f0 deal deal waste>f2 waste>f2');
  expect(klondike.finish(play(klondike, state, moves))).toEqual([]);
});

it.each([
  ['a card is in the way', 'klondike-1', 'Stock: QH KH\nQC KC'],
  ['a card is hidden', 'klondike-1', '<KC> QC\nKH QH'],
  ['the order of an unseen stock matters', 'klondike-3', 'Stock: QH KH\nKC QC'],
])('does not finish while %s', (_, id, rest) => {
  const game = createPatience(variants[id]);
  expect(game.finish(game.setup({ board: HOMES + rest }))).toBeUndefined();
});

it('leaves a lone king where going home would shut a pile in', () => {
  const shut = { tableau: { piles: { t21: { coveredBy: ['f0'] } } } };
  const [usual, game] = [{}, shut].map((patch) =>
    createPatience(extendRules(variants.pyramid, patch)),
  );
  const state = position(usual, { t21: 'AC', t27: 'KC' });
  expect(usual.autoMove(state)).toMatchObject({ from: 't27', to: 'f0' });
  expect(game.autoMove(state)).toBeUndefined();
});
