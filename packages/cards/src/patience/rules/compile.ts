import { quote } from '#internal';
import { allRanks, type Card, KING, type Pile, type Suit } from '../../deck/card';
import { createDeck } from '../../deck/deck';
import { readCard } from '../../deck/notation';
import { compilePiles } from './compile-piles';
import type { CompiledPile, CompiledRules, CompiledStep, CompiledStock } from './compiled';
import { MAX_PACK, readPileIds, rulesError, unknownPile } from './fields';
import type { PileRole, Rules, Scoring, StockRules } from './types';

/** Numbered deals depend on this order, which is PySolFC's. */
const PACK_SUITS: readonly Suit[] = ['C', 'S', 'H', 'D'];

type PileFinder = (field: string, ids: readonly string[]) => CompiledPile[];

function compilePack({ pack = {} }: Rules): Pile {
  const { decks = 1, topRank = KING, suits = PACK_SUITS } = pack;
  const size = decks * suits.length * topRank;
  if (size === 0 || size > MAX_PACK) {
    throw rulesError('pack', `must have 1 to ${MAX_PACK} cards, not ${size}`);
  }
  return createDeck({ decks, suits, ranks: allRanks.slice(0, topRank) });
}

function compileDeal(rules: Rules, pack: Pile, find: PileFinder): CompiledStep[] {
  const unnamed = new Set(pack);
  function takeOut(field: string, text: string): Card {
    const named = readCard(text, 0);
    const card = [...unnamed].find(({ rank, suit }) => rank === named?.rank && suit === named.suit);
    if (!card) throw rulesError(field, `names ${quote(text)}, which the pack cannot give`);
    unnamed.delete(card);
    return card;
  }

  let dealt = 0;
  const steps = rules.deal.map((step, index): CompiledStep => {
    const field = `deal[${index}]`;
    const to = find(`${field}.to`, readPileIds(`${field}.to`, step.to));
    if (to.some(({ role }) => role === 'stock')) {
      throw rulesError(`${field}.to`, 'names the stock, which is what the deal leaves over');
    }
    const { rows = 1, face = 'up', base = false } = step;
    const card = step.card === undefined ? undefined : takeOut(`${field}.card`, step.card);
    dealt += base || card ? 1 : rows * to.length;
    if (dealt > pack.length) throw rulesError(field, `needs more than the ${pack.length} cards`);
    return { to, rows, face, card, base };
  });
  if (!rules.stock && dealt < pack.length) {
    throw rulesError('deal', `leaves ${pack.length - dealt} cards over, and there is no stock`);
  }
  return steps;
}

function compileStock(stock: StockRules, hasWaste: boolean, find: PileFinder): CompiledStock {
  const to = find('stock.to', readPileIds('stock.to', stock.to));
  if (to.some(({ role }) => role === 'stock')) throw rulesError('stock.to', 'names the stock');
  const { draw = 1, ontoEmpty = true, showTop = false } = stock;
  const passes = stock.passes === 'unlimited' ? Number.POSITIVE_INFINITY : (stock.passes ?? 1);
  if (passes > 1 && !(hasWaste && to.every(({ role }) => role === 'waste'))) {
    throw rulesError('stock.passes', 'can be over 1 only if the stock deals to the waste');
  }
  return { to, draw, passes, ontoEmpty, showTop };
}

const NO_POINTS: Required<Scoring> = {
  start: 0,
  home: 0,
  suit: 0,
  turn: 0,
  moveCost: 0,
  passCost: 0,
};

/**
 * Fills in defaults and resolves pile ids, in rules that `validateRules` has passed. Throws
 * `invalid-rules` where fields are at odds with each other.
 */
export function compileRules(rules: Rules): CompiledRules {
  const pack = compilePack(rules);
  const topRank = pack.at(-1)!.rank;
  const piles = compilePiles(rules, topRank);
  const byId = new Map(piles.map((pile) => [pile.id, pile]));
  const find: PileFinder = (field, ids) =>
    ids.map((id) => {
      const pile = byId.get(id);
      if (!pile) throw unknownPile(field, id, piles);
      return pile;
    });
  const having = (role: PileRole): CompiledPile[] => piles.filter((pile) => pile.role === role);
  return {
    pack,
    topRank,
    piles,
    byId,
    byRole: {
      tableau: having('tableau'),
      foundation: having('foundation'),
      cell: having('cell'),
      reserve: having('reserve'),
      stock: having('stock'),
      waste: having('waste'),
    },
    deal: compileDeal(rules, pack, find),
    stock: rules.stock ? compileStock(rules.stock, byId.has('waste'), find) : undefined,
    pairTotal: rules.pairs?.total,
    win: rules.win ?? 'all-home',
    scoring: { ...NO_POINTS, ...rules.scoring },
  };
}
