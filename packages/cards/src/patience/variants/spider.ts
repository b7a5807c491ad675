// Games in which a whole suit is built on the tableau and goes home at once.
import { extendRules } from '../rules/extend';
import type { DealStep, Rules } from '../rules/types';

export function spider4(): Rules {
  return {
    formatVersion: 1,
    id: 'spider-4',
    name: 'Spider (four suits)',
    pack: { decks: 2 },
    deal: [
      { to: 't0-t9', rows: 4, face: 'down' },
      { to: 't0 t3 t6 t9', face: 'down' },
      { to: 't0-t9' },
    ],
    tableau: {
      count: 10,
      build: { rank: 'down' },
      lift: 'run',
      run: { rank: 'down', suit: 'same' },
    },
    foundations: { count: 8, takes: 'suit', x: 2 },
    stock: { to: 't0-t9', ontoEmpty: false },
    scoring: { start: 500, suit: 100, moveCost: 1 },
  };
}

export function spider2(): Rules {
  return extendRules(spider4(), {
    id: 'spider-2',
    name: 'Spider (two suits)',
    pack: { suits: ['C', 'C', 'H', 'H'] },
  });
}

export function spider1(): Rules {
  return extendRules(spider4(), {
    id: 'spider-1',
    name: 'Spider (one suit)',
    pack: { suits: ['C', 'C', 'C', 'C'] },
  });
}

/** Face-down rows over seven columns, each row one column shorter on the left. */
export function staircase(): DealStep[] {
  return [1, 2, 3, 4, 5, 6].map((first) => ({ to: `t${first}-t6`, face: 'down' }));
}

export function spiderette(): Rules {
  return extendRules(spider4(), {
    id: 'spiderette',
    name: 'Spiderette',
    pack: null,
    deal: [...staircase(), { to: 't0-t6' }],
    tableau: { count: 7 },
    foundations: { count: 4, x: 3 },
    stock: { to: 't0-t6' },
  });
}

export function scorpion(): Rules {
  const hiddenRow: DealStep[] = [{ to: 't0-t3', face: 'down' }, { to: 't4-t6' }];
  return extendRules(spiderette(), {
    id: 'scorpion',
    name: 'Scorpion',
    deal: [...hiddenRow, ...hiddenRow, ...hiddenRow, { to: 't0-t6', rows: 4 }],
    tableau: { build: { suit: 'same' }, lift: 'any', run: null, space: 13 },
    stock: { to: 't0-t2', ontoEmpty: true },
  });
}

export function simpleSimon(): Rules {
  return extendRules(spider4(), {
    id: 'simple-simon',
    name: 'Simple Simon',
    pack: null,
    deal: [8, 7, 6, 5, 4, 3, 2, 9].map((last) => ({ to: `t0-t${last}` })),
    tableau: { supermove: true },
    foundations: { count: 4, x: 3 },
    stock: null,
  });
}
