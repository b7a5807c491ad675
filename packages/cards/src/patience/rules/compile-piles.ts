import type { Rank } from '../../deck/card';
import type { CompiledPile, CompiledSequence } from './compiled';
import { MAX_PACK, MAX_PILES, rulesError, unknownPile } from './fields';
import type { PileGroup, PileRole, PileRules, Rules, Sequence } from './types';

const ROLE_DEFAULTS: Readonly<Record<PileRole, PileRules>> = {
  tableau: { lift: 'top', takes: 'group', space: 'any', fan: 'down', y: 1 },
  foundation: { build: { rank: 'up', suit: 'same' }, space: 'base' },
  cell: { lift: 'top', space: 'any', capacity: 1 },
  reserve: { lift: 'top' },
  stock: {},
  waste: { lift: 'top', x: 1 },
};

function compileSequence({ rank, suit, wrap }: Sequence, topRank: Rank): CompiledSequence {
  return { rank, suit: suit ?? 'any', wrap: wrap ?? false, topRank };
}

function compileBehaviour(
  own: PileRules,
  topRank: Rank,
): Omit<CompiledPile, 'index' | 'id' | 'role'> {
  const { build = 'none', lift = 'none', takes = 'card', space = 'none', fan = 'none' } = own;
  const built = build === 'none' ? undefined : compileSequence(build, topRank);
  return {
    build: built,
    lift,
    run: own.run ? compileSequence(own.run, topRank) : built,
    supermove: own.supermove ?? false,
    takes,
    space,
    refill: own.refill ?? [],
    capacity: own.capacity ?? MAX_PACK,
    suit: own.suit,
    coveredBy: own.coveredBy ?? [],
    x: own.x ?? 0,
    y: own.y ?? 0,
    fan,
    shown: own.shown,
  };
}

/** The field of the rules from which a pile has one of its own rules. */
type FieldOf = (rule: keyof PileRules) => string;

function checkReferences(pile: CompiledPile, piles: readonly CompiledPile[], at: FieldOf): void {
  for (const rule of ['refill', 'coveredBy'] as const) {
    const stranger = pile[rule].find((id) => !piles.some((other) => other.id === id));
    if (stranger !== undefined) throw unknownPile(at(rule), stranger, piles);
  }
  if (pile.coveredBy.includes(pile.id)) {
    throw rulesError(at('coveredBy'), `has ${pile.id} cover itself`);
  }
}

/** Every pile of the game, with its role's defaults, its group's rules and its own laid together. */
export function compilePiles(rules: Rules, topRank: Rank): CompiledPile[] {
  const piles: CompiledPile[] = [];
  const sources: FieldOf[] = [];

  function add(
    field: string,
    id: string,
    role: PileRole,
    shared: PileRules,
    single?: PileRules,
  ): void {
    if (piles.length === MAX_PILES) throw rulesError(field, `makes over ${MAX_PILES} piles`);
    const at: FieldOf = (rule) => `${field}${single?.[rule] ? `.piles.${id}` : ''}.${rule}`;
    const behaviour = compileBehaviour({ ...ROLE_DEFAULTS[role], ...shared, ...single }, topRank);
    piles.push({ index: piles.length, id, role, ...behaviour });
    sources.push(at);
  }

  function addGroup(field: string, letter: string, role: PileRole, given: PileGroup): void {
    const group = { ...ROLE_DEFAULTS[role], ...given };
    const { count, perRow = MAX_PILES, rowHeight = 1, suits = [], piles: singles = {} } = group;
    const first = role === 'reserve' ? (rules.cells?.count ?? 0) : 0;
    const ids = Array.from({ length: count }, (_, place) => `${letter}${first + place}`);
    const stranger = Object.keys(singles).find((id) => !ids.includes(id));
    if (stranger !== undefined) {
      throw rulesError(`${field}.piles.${stranger}`, 'is not in this group');
    }
    ids.forEach((id, place) => {
      const x = (group.x ?? 0) + (place % perRow);
      const y = (group.y ?? 0) + Math.floor(place / perRow) * rowHeight;
      const suit = suits[place % suits.length] ?? group.suit;
      add(field, id, role, { ...group, x, y, suit }, singles[id]);
    });
  }

  addGroup('tableau', 't', 'tableau', rules.tableau);
  addGroup('foundations', 'f', 'foundation', rules.foundations);
  if (rules.cells) addGroup('cells', 'r', 'cell', rules.cells);
  if (rules.reserves) addGroup('reserves', 'r', 'reserve', rules.reserves);
  if (rules.stock) add('stock', 'stock', 'stock', { x: rules.stock.x, y: rules.stock.y });
  if (rules.waste) add('waste', 'waste', 'waste', rules.waste);
  for (const pile of piles) checkReferences(pile, piles, sources[pile.index]!);
  return piles;
}
