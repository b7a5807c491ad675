// Open games with cells.
import { extendRules } from '../rules/extend';
import type { Rules } from '../rules/types';

export function freecell(): Rules {
  return {
    formatVersion: 1,
    id: 'freecell',
    name: 'FreeCell',
    deal: [{ to: 't0-t7', rows: 6 }, { to: 't0-t3' }],
    tableau: { count: 8, build: { rank: 'down', suit: 'alternate-colour' }, supermove: true },
    foundations: { count: 4, suits: ['C', 'S', 'H', 'D'], lift: 'top', x: 4 },
    cells: { count: 4 },
    scoring: { home: 10 },
  };
}

export function bakersGame(): Rules {
  return extendRules(freecell(), {
    id: 'bakers-game',
    name: "Baker's Game",
    tableau: { build: { suit: 'same' } },
  });
}

export function eightOff(): Rules {
  return extendRules(bakersGame(), {
    id: 'eight-off',
    name: 'Eight Off',
    deal: [{ to: 't0-t7', rows: 6 }, { to: 'r0 r2 r4 r6' }],
    tableau: { space: 13, y: 2 },
    foundations: { x: 2 },
    cells: { count: 8, y: 1 },
  });
}

export function seahaven(): Rules {
  return extendRules(bakersGame(), {
    id: 'seahaven',
    name: 'Seahaven Towers',
    deal: [{ to: 't0-t9', rows: 5 }, { to: 'r1 r2' }],
    tableau: { count: 10, space: 13 },
    foundations: { x: 6 },
  });
}
