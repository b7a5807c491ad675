// Games with packs small enough for brute force: the usual families, and rules drawn at random.
import fc from 'fast-check';
import { createPatience } from '../../patience/game';
import { extendRules } from '../../patience/rules/extend';
import { variants } from '../../patience/variants';

const { constantFrom: oneOf, integer, record, boolean } = fc;
const sometimes = (arbitrary, oneIn = 4) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });

const sequence = record({
  rank: oneOf('down', 'down', 'down', 'up', 'either', 'any'),
  suit: oneOf('any', 'same', 'different', 'same-colour', 'alternate-colour'),
  wrap: oneOf(false, false, true),
});

const oddPile = record({
  build: sometimes(fc.oneof(sequence, fc.constant('none')), 3),
  lift: sometimes(oneOf('none', 'top', 'run', 'top-or-all', 'any'), 3),
  run: sometimes(sequence),
  supermove: sometimes(boolean()),
  takes: sometimes(oneOf('card', 'group', 'suit')),
  space: sometimes(oneOf('any', 'none', 'base', 2)),
  capacity: sometimes(integer({ min: 1, max: 4 }), 6),
  suit: sometimes(oneOf('C', 'H'), 8),
  refill: sometimes(oneOf(['t0'], ['t1', 'f0'], ['stock'], ['waste', 'stock']), 6),
  coveredBy: sometimes(oneOf(['t0'], ['t1', 't2']), 8),
});

/** Rules with any mix of features, sensible or not. */
export const oddRules = record({
  pack: oneOf(
    { suits: ['C', 'H'], topRank: 4 },
    { suits: ['C', 'C', 'H'], topRank: 3 },
    { topRank: 2 },
  ),
  face: oneOf('up', 'down'),
  column: record({ build: sequence, lift: oneOf('top', 'run', 'any', 'top-or-all') }),
  odd: record({
    tableau: sometimes(oddPile, 3),
    t2: sometimes(oddPile),
    foundations: sometimes(oddPile, 3),
    cells: sometimes(oddPile),
    waste: sometimes(oddPile),
  }),
  cells: integer({ min: 0, max: 1 }),
  further: sometimes(record({ to: oneOf('f0', 'waste', 'r0 r0'), face: oneOf('up', 'down') })),
  stock: fc.oneof(
    record({
      to: fc.constant('waste'),
      draw: integer({ min: 1, max: 3 }),
      passes: oneOf(1, 2, 'unlimited'),
      showTop: boolean(),
    }),
    record({ to: oneOf('t0-t2', 't1 t0', 'f0'), ontoEmpty: boolean() }),
  ),
  pairs: sometimes(record({ total: oneOf(3, 4, 'same-rank') })),
  win: oneOf('all-home', 'all-home', 'empty-tableau'),
}).map(({ pack, face, column, odd, cells, further, stock, pairs, win }) => {
  const plain = {
    formatVersion: 1,
    id: 'odd',
    name: 'Odd',
    pack,
    deal: [{ to: 't0-t1', face }, { to: 't0-t2' }, ...(further ? [further] : [])],
    tableau: { count: 3, ...column },
    foundations: { count: pack.suits?.length ?? 4 },
    cells: { count: cells },
    stock,
    waste: {},
    pairs,
    win,
  };
  const { t2 = {}, tableau, ...rest } = odd;
  return extendRules(plain, { ...rest, tableau: { ...tableau, piles: { t2 } } });
});

/** Games that build down and go home in suit, where the solver takes its shortcuts. */
export const plainRules = record({
  pack: oneOf(
    { topRank: 3 },
    { topRank: 4 },
    { suits: ['C', 'S', 'H'], topRank: 4 },
    { suits: ['C', 'C', 'H'], topRank: 4 },
    { suits: ['C', 'H'], topRank: 6 },
  ),
  suit: oneOf('alternate-colour', 'alternate-colour', 'any', 'same', 'different', 'same-colour'),
  lift: oneOf('run', 'run', 'top', 'any', 'top-or-all'),
  space: oneOf('any', 'none', 'last', 'last'),
  supermove: boolean(),
  comesBack: boolean(),
  extra: oneOf('none', 'none', 'cell', 'reserve', 'base', 'stray'),
  draw: integer({ min: 1, max: 3 }),
  passes: oneOf(1, 2, 'unlimited', 'unlimited'),
}).map(({ pack, suit, lift, space, supermove, comesBack, extra, draw, passes }) => {
  const wrap = extra === 'base';
  const hasReserve = wrap || extra === 'reserve';
  return {
    formatVersion: 1,
    id: 'plain',
    name: 'Plain',
    pack,
    deal: [
      ...(wrap ? [{ to: 'f0', base: true }] : []),
      { to: hasReserve ? 'r0 r0 t1 t2' : 't0 t1 t2 t2', face: 'down' },
      { to: extra === 'stray' ? 't0-t2 f0' : 't0-t2' },
    ],
    tableau: {
      count: 3,
      build: { rank: 'down', suit, wrap },
      lift,
      supermove,
      space: space === 'last' ? pack.topRank : space,
      refill: hasReserve ? ['r0'] : [],
    },
    foundations: {
      count: pack.suits?.length ?? 4,
      ...(!wrap && { suits: pack.suits ?? ['C', 'S', 'H', 'D'] }),
      build: { rank: 'up', suit: 'same', wrap },
      capacity: pack.topRank,
      lift: comesBack ? 'top' : 'none',
    },
    ...(extra === 'cell' && { cells: { count: 1 } }),
    ...(hasReserve && { reserves: { count: 1 } }),
    stock: { to: 'waste', draw, passes },
    waste: {},
  };
});

/** Klondike with few cards and fewer columns, where the solver takes the most shortcuts. */
export const klondikeRules = record({
  topRank: oneOf(4, 5),
  draw: oneOf(1, 1, 2, 3),
  passes: oneOf('unlimited', 'unlimited', 'unlimited', 1, 2),
  hidden: oneOf(2, 3, 4),
  face: oneOf('down', 'down', 'up'),
}).map(({ topRank, draw, passes, hidden, face }) =>
  extendRules(variants['klondike-1'], {
    pack: { topRank },
    deal: [{ to: 't0-t2', rows: hidden, face }, { to: 't0-t2' }],
    tableau: { count: 3, space: topRank },
    stock: { draw, passes },
  }),
);

const SMALL_PYRAMID = {
  t0: { coveredBy: ['t1', 't2'] },
  t1: { coveredBy: ['t3', 't4'] },
  t2: { coveredBy: ['t4', 't5'] },
};

/** Small versions of the built-in games that the rules above do not resemble. */
export const familyRules = oneOf(
  extendRules(variants['spider-2'], {
    pack: { decks: 1, suits: ['C', 'C', 'H'], topRank: 4 },
    deal: [{ to: 't0-t2', face: 'down' }, { to: 't0-t2' }],
    tableau: { count: 3 },
    foundations: { count: 3 },
    stock: { to: 't0-t2' },
  }),
  extendRules(variants['simple-simon'], {
    pack: { suits: ['C', 'H', 'S'], topRank: 4 },
    deal: [{ to: 't0-t3', rows: 3 }],
    tableau: { count: 4 },
  }),
  extendRules(variants.golf, {
    pack: { suits: ['C', 'H'], topRank: 7 },
    deal: [{ to: 't0-t2', rows: 3 }, { to: 'f0' }],
    tableau: { count: 3 },
  }),
  {
    ...variants.pyramid,
    pack: { suits: ['C', 'H'], topRank: 7 },
    deal: [{ to: 't0-t5' }, { to: 'waste' }],
    tableau: {
      count: 6,
      space: 'none',
      piles: SMALL_PYRAMID,
    },
    stock: { to: 'waste', passes: 2, showTop: true },
    pairs: { total: 7 },
  },
);

/** Golf and Pyramid in many shapes, where the solver counts what is left to play on or pair with. */
export const clearingRules = record({
  pack: oneOf(
    { suits: ['C', 'H'], topRank: 5 },
    { suits: ['C', 'S', 'H'], topRank: 4 },
    { topRank: 3 },
  ),
  pairs: boolean(),
  total: oneOf(0, 0, 1),
  rank: oneOf('either', 'either', 'up'),
  wrap: oneOf(false, false, true),
  further: oneOf('t0 t5', 'r0', 'waste', 'f0'),
  draw: oneOf(1, 1, 1, 2),
  passes: oneOf(1, 2, 3, 'unlimited'),
  showTop: boolean(),
  win: oneOf('all-home', 'empty-tableau', 'empty-tableau'),
}).map(({ pack, pairs, total, rank, wrap, further, draw, passes, showTop, win }) => ({
  formatVersion: 1,
  id: 'clearing',
  name: 'Clearing',
  pack,
  deal: [{ to: `t0-t5 ${further}` }],
  tableau: { count: 6, space: 'none', piles: SMALL_PYRAMID },
  foundations: pairs
    ? { count: 1, build: 'none', space: 'none' }
    : { count: 1, build: { rank, wrap }, space: 'any' },
  reserves: { count: 1 },
  stock: pairs ? { to: 'waste', draw, passes, showTop } : { to: 'f0', draw },
  waste: {},
  ...(pairs && { pairs: { total: pack.topRank + total } }),
  win,
}));

/** The game, or none if the engine refuses such rules. */
export function gameOf(rules) {
  try {
    return createPatience(rules);
  } catch (error) {
    if (error.code === 'invalid-rules') return undefined;
    throw error;
  }
}
