// Games in which nothing is built on the tableau: its cards are cleared onto one pile.
import { extendRules } from '../rules/extend';
import type { PileGroup, PileRules, Rules } from '../rules/types';

/** Single cards in rows half a slot apart, each covered by its neighbours in the next row. */
function overlapping(rows: readonly (readonly number[])[]): PileGroup {
  const slots = rows.flatMap((xs, row) => xs.map((x) => ({ x, y: row / 2 })));
  const piles = slots.map(({ x, y }, index): [string, PileRules] => {
    const coveredBy = slots.flatMap((over, other) =>
      over.y === y + 0.5 && Math.abs(over.x - x) < 1 ? [`t${other}`] : [],
    );
    return [`t${index}`, { x, y, coveredBy }];
  });
  const single = { space: 'none', capacity: 1, fan: 'none' } as const;
  return { count: slots.length, ...single, piles: Object.fromEntries(piles) };
}

function row(first: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => first + offset);
}

export function golf(): Rules {
  return {
    formatVersion: 1,
    id: 'golf',
    name: 'Golf',
    deal: [{ to: 't0-t6', rows: 5 }, { to: 'f0' }],
    tableau: { count: 7, space: 'none' },
    foundations: { count: 1, build: { rank: 'either' }, space: 'any', x: 1 },
    stock: { to: 'f0' },
    win: 'empty-tableau',
    scoring: { home: 10 },
  };
}

export function blackHole(): Rules {
  return extendRules(golf(), {
    id: 'black-hole',
    name: 'Black Hole',
    deal: [
      { to: 't0-t16', rows: 3 },
      { to: 'f0', card: 'AS' },
    ],
    tableau: {
      count: 17,
      perRow: 9,
      rowHeight: 1.75,
      y: 0,
      // The second row parts to make room for the hole.
      piles: { t13: { x: 5 }, t14: { x: 6 }, t15: { x: 7 }, t16: { x: 8 } },
    },
    foundations: { build: { wrap: true }, x: 4, y: 1.75 },
    stock: null,
  });
}

export function tripeaks(): Rules {
  return extendRules(golf(), {
    id: 'tripeaks',
    name: 'TriPeaks',
    deal: [{ to: 't0-t17', face: 'down' }, { to: 't18-t27' }, { to: 'f0' }],
    tableau: overlapping([[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], row(0.5, 9), row(0, 10)]),
    foundations: { build: { wrap: true }, x: 5, y: 2.75 },
    stock: { x: 4, y: 2.75 },
  });
}

export function pyramid(): Rules {
  return {
    formatVersion: 1,
    id: 'pyramid',
    name: 'Pyramid',
    deal: [{ to: 't0-t27' }, { to: 'waste' }],
    tableau: overlapping(row(1, 7).map((length) => row((7 - length) / 2, length))),
    foundations: { count: 1, build: 'none', space: 'none', x: 6 },
    stock: { to: 'waste', passes: 3, showTop: true },
    waste: {},
    pairs: { total: 13 },
    scoring: { home: 10 },
  };
}
