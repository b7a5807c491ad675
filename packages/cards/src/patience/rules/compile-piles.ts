import { RANKS, type Rank, SUITS } from '../../deck/card';
import type { CompiledPile, CompiledSequence } from './compiled';
import {
  MAX_PACK,
  MAX_PILES,
  readChoice,
  readFlag,
  readList,
  readObject,
  readSlot,
  readWhole,
  rulesError,
} from './fields';
import type { PileGroup, PileRules, Role, Rules, Sequence } from './types';

const ROLE_DEFAULTS: Readonly<Record<Role, PileRules>> = {
  tableau: { lift: 'top', takes: 'group', space: 'any', fan: 'down', y: 1 },
  foundation: { build: { rank: 'up', suit: 'same' }, space: 'base' },
  cell: { lift: 'top', space: 'any', capacity: 1 },
  reserve: { lift: 'top' },
  stock: {},
  waste: { lift: 'top', x: 1 },
};

function compileSequence(field: string, sequence: Sequence, topRank: Rank): CompiledSequence {
  const { rank, suit = 'any', wrap } = readObject(field, sequence);
  const relations = ['any', 'same', 'different', 'same-colour', 'alternate-colour'] as const;
  return {
    rank: readChoice(`${field}.rank`, rank, ['up', 'down', 'either', 'any']),
    suit: readChoice(`${field}.suit`, suit, relations),
    wrap: readFlag(`${field}.wrap`, wrap),
    topRank,
  };
}

function compileBehaviour(
  field: string,
  own: PileRules,
  topRank: Rank,
): Omit<CompiledPile, 'index' | 'id' | 'role'> {
  const { build = 'none', lift = 'none', takes = 'card', space = 'none', fan = 'none' } = own;
  const built = build === 'none' ? undefined : compileSequence(`${field}.build`, build, topRank);
  return {
    build: built,
    lift: readChoice(`${field}.lift`, lift, ['none', 'top', 'run', 'top-or-all', 'any']),
    run: own.run === undefined ? built : compileSequence(`${field}.run`, own.run, topRank),
    supermove: readFlag(`${field}.supermove`, own.supermove),
    takes: readChoice(`${field}.takes`, takes, ['card', 'group', 'suit']),
    space: readChoice(`${field}.space`, space, ['any', 'none', 'base', ...RANKS]),
    refill: readList(`${field}.refill`, own.refill ?? []),
    capacity: readWhole(`${field}.capacity`, own.capacity ?? MAX_PACK, 1),
    suit: own.suit === undefined ? undefined : readChoice(`${field}.suit`, own.suit, SUITS),
    coveredBy: readList(`${field}.coveredBy`, own.coveredBy ?? []),
    x: readSlot(`${field}.x`, own.x ?? 0),
    y: readSlot(`${field}.y`, own.y ?? 0),
    fan: readChoice(`${field}.fan`, fan, ['none', 'down', 'right']),
    shown: own.shown === undefined ? undefined : readWhole(`${field}.shown`, own.shown, 1),
  };
}

/** Every pile of the game, with its role's defaults, its group's rules and its own laid together. */
export function compilePiles(rules: Rules, topRank: Rank): CompiledPile[] {
  const piles: CompiledPile[] = [];

  function add(field: string, id: string, role: Role, own: PileRules): void {
    if (piles.length === MAX_PILES) throw rulesError(field, `makes over ${MAX_PILES} piles`);
    const behaviour = compileBehaviour(field, { ...ROLE_DEFAULTS[role], ...own }, topRank);
    piles.push({ index: piles.length, id, role, ...behaviour });
  }

  function addGroup(field: string, letter: string, role: Role, given: PileGroup): void {
    const group = { ...ROLE_DEFAULTS[role], ...readObject(field, given) };
    const count = readWhole(`${field}.count`, group.count, letter === 'r' ? 0 : 1, MAX_PILES);
    const perRow = readWhole(`${field}.perRow`, group.perRow ?? MAX_PILES, 1, MAX_PILES);
    const rowHeight = readSlot(`${field}.rowHeight`, group.rowHeight ?? 1);
    const suits = readList(`${field}.suits`, group.suits ?? []);
    const singles = readObject(`${field}.piles`, group.piles ?? {});
    const first = letter === 'r' ? piles.filter(({ role }) => role === 'cell').length : 0;
    const ids = Array.from({ length: count }, (_, place) => `${letter}${first + place}`);
    const stranger = Object.keys(singles).find((id) => !ids.includes(id));
    if (stranger !== undefined)
      throw rulesError(`${field}.piles.${stranger}`, 'is not in this group');
    ids.forEach((id, place) => {
      add(singles[id] ? `${field}.piles.${id}` : field, id, role, {
        ...group,
        x: readSlot(`${field}.x`, group.x ?? 0) + (place % perRow),
        y: readSlot(`${field}.y`, group.y ?? 0) + Math.floor(place / perRow) * rowHeight,
        suit: suits[place % suits.length] ?? group.suit,
        ...singles[id],
      });
    });
  }

  addGroup('tableau', 't', 'tableau', rules.tableau);
  addGroup('foundations', 'f', 'foundation', rules.foundations);
  if (rules.cells) addGroup('cells', 'r', 'cell', rules.cells);
  if (rules.reserves) addGroup('reserves', 'r', 'reserve', rules.reserves);
  if (rules.stock) add('stock', 'stock', 'stock', { x: rules.stock.x, y: rules.stock.y });
  if (rules.waste) add('waste', 'waste', 'waste', readObject('waste', rules.waste));
  return piles;
}
