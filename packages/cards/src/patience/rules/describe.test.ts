import { expect, it } from 'vitest';
import { createPatience, describeRules, extendRules, variants } from '../../index';

const describeOf = (rules) => describeRules(createPatience(rules));

it('fills in the defaults, and puts piles that play alike together', () => {
  const { piles, ...game } = describeOf(
    extendRules(variants['klondike-3'], { tableau: { piles: { t6: { space: 'any' } } } }),
  );
  expect(game).toMatchObject({
    cards: 52,
    win: 'all-home',
    stock: { draw: 3, passes: 'unlimited' },
  });
  expect(piles.map(({ ids, space }) => `${ids} ${space}`)).toEqual([
    't0,t1,t2,t3,t4,t5 13',
    't6 any',
    'f0,f1,f2,f3 base',
    'waste none',
  ]);
  expect(piles[2].build).toEqual({ rank: 'up', suit: 'same', wrap: false });
});

it('is plain JSON for every game', () => {
  const all = Object.values(variants).map(describeOf);
  expect(JSON.parse(JSON.stringify(all))).toStrictEqual(all);
});
