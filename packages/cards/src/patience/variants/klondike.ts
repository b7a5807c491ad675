// Games that build suits up from a base card, with cards hidden in the tableau or the stock.
import { extendRules } from '../rules/extend';
import type { DealStep, Rules } from '../rules/types';
import { staircase } from './spider';

function klondikeDeal(draw: number): DealStep[] {
  const hidden = [1, 2, 3, 4, 5, 6].map((last): DealStep => ({ to: `t6-t${last}`, face: 'down' }));
  return [...hidden, { to: 't6-t0' }, { to: 'waste', rows: draw }];
}

export function klondike1(): Rules {
  return {
    formatVersion: 1,
    id: 'klondike-1',
    name: 'Klondike (draw one)',
    deal: klondikeDeal(1),
    tableau: {
      count: 7,
      build: { rank: 'down', suit: 'alternate-colour' },
      lift: 'run',
      space: 13,
    },
    foundations: { count: 4, suits: ['C', 'S', 'H', 'D'], lift: 'top', x: 3 },
    stock: { to: 'waste', passes: 'unlimited' },
    waste: {},
    scoring: { home: 10, turn: 5, passCost: 20 },
  };
}

export function klondike3(): Rules {
  return extendRules(klondike1(), {
    id: 'klondike-3',
    name: 'Klondike (draw three)',
    deal: klondikeDeal(3),
    stock: { draw: 3 },
    waste: { fan: 'right', shown: 3 },
  });
}

export function yukon(): Rules {
  return extendRules(klondike1(), {
    id: 'yukon',
    name: 'Yukon',
    deal: [...staircase(), { to: 't1-t6', rows: 4 }, { to: 't0-t6' }],
    tableau: { lift: 'any' },
    foundations: { lift: 'none' },
    stock: null,
    waste: null,
    scoring: { passCost: null },
  });
}

export function canfield(): Rules {
  return extendRules(klondike3(), {
    id: 'canfield',
    name: 'Canfield',
    deal: [
      { to: 'f0-f3', base: true },
      { to: 'r0', rows: 13, face: 'down' },
      { to: 't3-t0' },
      { to: 'waste', rows: 3 },
    ],
    tableau: {
      count: 4,
      build: { wrap: true },
      lift: 'top-or-all',
      space: 'any',
      refill: ['r0'],
      x: 3,
    },
    foundations: { build: { rank: 'up', suit: 'same', wrap: true }, lift: 'none', capacity: 13 },
    reserves: { count: 1, y: 1 },
    scoring: { turn: null, passCost: null },
  });
}

export function fortyThieves(): Rules {
  return {
    formatVersion: 1,
    id: 'forty-thieves',
    name: 'Forty Thieves',
    pack: { decks: 2 },
    deal: [{ to: 't0-t9', rows: 4 }, { to: 'waste' }],
    tableau: { count: 10, build: { rank: 'down', suit: 'same' } },
    foundations: { count: 8, suits: ['C', 'C', 'S', 'S', 'H', 'H', 'D', 'D'], lift: 'top', x: 2 },
    stock: { to: 'waste' },
    waste: {},
    scoring: { home: 10 },
  };
}
