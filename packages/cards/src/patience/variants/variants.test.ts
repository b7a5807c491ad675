import { describe, expect, it } from 'vitest';
import { createPatience, extendRules, formatMove, formatPile, variants } from '../../index';
import { pileTexts, play, position, refusal, wholeSuit } from '../testing/positions';

describe('FreeCell', () => {
  const game = createPatience(variants.freecell);
  const piles = { t0: '9S 8H 7S 6H', t1: 'TH', t2: 'KC', t3: 'KD', t4: 'KH', t5: 'KS', t6: 'AC' };
  const state = position(game, { ...piles, r0: '2C', r1: '2D', r2: '2H' }, 't6');

  it('moves as many cards as cells and spaces allow, without counting the target', () => {
    expect(refusal(game, state, 't0>t1*4')).toBeUndefined();
    expect(refusal(game, state, 't0>t7*2')).toBeUndefined();
    expect(refusal(game, state, 't0>t7*3')).toBe('too-many-cards');
    expect(refusal(game, play(game, state, 't2>r3'), 't0>t2*3')).toBe('too-many-cards');
  });

  it('keeps cells to one card and foundations to their suits', () => {
    expect(refusal(game, state, 't0>r0')).toBe('pile-full');
    expect(refusal(game, state, 't0>r3*2')).toBe('one-card-only');
    expect(refusal(game, state, 't6>f1')).toBe('wrong-suit');
    expect(refusal(game, state, 'r0>f0')).toBe('space-restricted');
    expect(game.targets(state, 't6').map(({ to }) => to)).toEqual(['f0', 'r3', 't7']);
  });

  it('takes the points back with a card taken back', () => {
    expect(play(game, state, 't6>f0').score).toBe(10);
    expect(play(game, state, 't6>f0 f0>r3 r3>f0 f0>r3').score).toBe(0);
  });
});

describe('Klondike', () => {
  const game = createPatience(variants['klondike-3']);
  const tops = { t0: '5C', t1: '5S', t2: '5H', t3: '5D', t4: '9C', t5: '9S', t6: '9H' };
  const withStock = (stock) => position(game, { ...tops, stock }, 't0');

  it('draws three, and turns the waste over in the same order', () => {
    const state = withStock('KD KC 2C 2S');
    expect(pileTexts(play(game, state, 'deal'))).toMatchObject({
      stock: '<KD>',
      waste: '2S 2C KC',
    });
    expect(play(game, state, 'deal deal deal')).toMatchObject({
      piles: state.piles,
      pass: 2,
      dealCount: 2,
    });
  });

  it('sees through an endless stock, once the player has seen it too', () => {
    const buried = withStock('KC AC 2S');
    expect(game.isStuck(buried)).toBe(false);
    expect(game.isStuck(play(game, buried, 'deal'))).toBe(true);
    expect(game.isStuck(play(game, withStock('AC KC 2S'), 'deal deal'))).toBe(false);
  });

  it('limits passes as an option', () => {
    const vegas = createPatience(extendRules(game.rules, { stock: { passes: 2 } }));
    const state = play(vegas, withStock('AC KC 2S'), 'deal deal deal');
    expect(refusal(vegas, state, 'deal')).toBe('no-passes-left');
    expect(refusal(vegas, state, 't0>t1')).toBe('wrong-rank');
  });

  it('builds in alternate colours', () => {
    expect(refusal(game, position(game, { t0: '5C', t1: '4S' }), 't1>t0')).toBe('wrong-colour');
  });
});

describe('Canfield', () => {
  const game = createPatience(variants.canfield);
  const state = position(game, {
    f0: 'KC',
    t0: 'AC',
    t1: 'KH',
    t2: '2H AS KD',
    t3: '2S',
    r0: '<7D> 8D',
  });

  it('builds round the corner from the base rank, and refills from the reserve', () => {
    const after = play(game, state, 't0>f0 t1>f2');
    expect(pileTexts(after)).toMatchObject({ f0: 'KC AC', f2: 'KH', t0: '8D', t1: '7D', r0: '' });
  });

  it('moves one card or a whole pile', () => {
    expect(game.checkLift(state, 't2', { count: 2 })?.code).toBe('one-card-only');
    expect(game.checkLift(state, 't2', { count: 3 })).toBeUndefined();
  });
});

describe('Pyramid', () => {
  const game = createPatience(variants.pyramid);
  const state = position(game, {
    t15: '6C',
    t21: '6H',
    t22: '7H',
    t23: 'KS',
    waste: '2C',
    stock: '7D',
  });

  it('removes pairs and kings, and frees what they covered', () => {
    expect(refusal(game, state, 't15>t22')).toBe('covered');
    expect(refusal(game, state, 't21>waste')).toBe('not-a-pair');
    expect(refusal(game, state, 't21>f0')).toBe('not-a-pair');
    const after = play(game, state, 't21>t22 t23>f0 t15>stock');
    expect(formatPile(after.piles.f0)).toBe('6H 7H KS 6C 7D');
    expect(after.score).toBe(50);
  });

  it('pairs equal ranks as an option', () => {
    const twins = createPatience(extendRules(game.rules, { pairs: { total: 'same-rank' } }));
    expect(twins.moves(state).map(formatMove)).toEqual(['t22>stock', 'deal']);
  });
});

describe('Golf and TriPeaks', () => {
  it('wraps from king to ace only in TriPeaks, where a freed card turns up', () => {
    const piles = { f0: 'KC', t0: '<2H>', t3: 'AH' };
    const [golf, peaks] = [createPatience(variants.golf), createPatience(variants.tripeaks)];
    expect(refusal(golf, position(golf, piles), 't3>f0')).toBe('wrong-rank');
    const state = position(peaks, piles);
    expect(formatPile(state.piles.t0)).toBe('<2H>');
    const won = play(peaks, state, 't3>f0 t0>f0');
    expect(peaks.outcome(won)?.status).toBe('won');
    expect(peaks.outcome(play(peaks, won, 'deal'))).toEqual(peaks.outcome(won));
  });
});

describe('Simple Simon and Scorpion', () => {
  it('moves a mixed run in Simple Simon through other spaces only', () => {
    const game = createPatience(variants['simple-simon']);
    const full = { t2: 'KC', t3: 'KD', t4: 'KH', t5: 'KS', t6: 'AC', t7: 'AD', t8: 'AH' };
    const state = position(game, { t0: '9S 8S 7H 6H', t1: 'TH', ...full }, 't8');
    expect(refusal(game, state, 't0>t1*4')).toBeUndefined();
    expect(refusal(game, state, 't0>t9*4')).toBe('too-many-cards');
  });

  it('lifts any cards in Scorpion, but sends home only a suit in order', () => {
    const game = createPatience(variants.scorpion);
    const state = position(game, {
      t0: wholeSuit('C').replace('3C 2C', '2C 3C'),
      t1: wholeSuit('S'),
    });
    expect(refusal(game, state, 't0>t2*13')).toBeUndefined();
    expect(refusal(game, state, 't0>f0*13')).toBe('incomplete-suit');
    expect(refusal(game, state, 't1>f0*13')).toBeUndefined();
  });
});
