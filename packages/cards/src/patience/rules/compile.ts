import { quote } from '#internal';
import { type Card, KING, type Pile, RANKS, SUITS, type Suit } from '../../deck/card';
import { createDeck } from '../../deck/deck';
import { readCard } from '../../deck/notation';
import { compilePiles } from './compile-piles';
import type { CompiledPile, CompiledRules, CompiledStep, CompiledStock } from './compiled';
import {
  MAX_PACK,
  readChoice,
  readFlag,
  readList,
  readObject,
  readPileIds,
  readWhole,
  rulesError,
} from './fields';
import type { Role, Rules, Scoring, StockRules } from './types';

const MAX_POINTS = 1_000_000;

/** Numbered deals depend on this order, which is PySolFC's. */
const PACK_SUITS: readonly Suit[] = ['C', 'S', 'H', 'D'];

type PileFinder = (field: string, ids: readonly string[]) => CompiledPile[];

function compilePack({ pack = {} }: Rules): Pile {
  const decks = readWhole('pack.decks', readObject('pack', pack).decks ?? 1, 1);
  const topRank = readWhole('pack.topRank', pack.topRank ?? KING, 1, KING);
  const suits = readList('pack.suits', pack.suits ?? PACK_SUITS);
  for (const suit of suits) readChoice('pack.suits', suit, SUITS);
  const size = decks * suits.length * topRank;
  if (size === 0 || size > MAX_PACK) {
    throw rulesError('pack', `must have 1 to ${MAX_PACK} cards, not ${size}`);
  }
  return createDeck({ decks, suits, ranks: RANKS.slice(0, topRank) });
}

function compileDeal(rules: Rules, pack: Pile, find: PileFinder): CompiledStep[] {
  const unnamed = new Set(pack);
  function takeOut(field: string, text: string): Card {
    const named = typeof text === 'string' ? readCard(text, 0) : undefined;
    const card = [...unnamed].find(({ rank, suit }) => rank === named?.rank && suit === named.suit);
    if (!card) throw rulesError(field, `names ${quote(text)}, which the pack cannot give`);
    unnamed.delete(card);
    return card;
  }

  let dealt = 0;
  const steps = readList('deal', rules.deal).map((step, index): CompiledStep => {
    const field = `deal[${index}]`;
    const to = find(`${field}.to`, readPileIds(`${field}.to`, readObject(field, step).to));
    const rows = readWhole(`${field}.rows`, step.rows ?? 1, 1);
    const base = readFlag(`${field}.base`, step.base);
    const card = step.card === undefined ? undefined : takeOut(`${field}.card`, step.card);
    dealt += base || card ? 1 : rows * to.length;
    if (dealt > pack.length) throw rulesError(field, `needs more than the ${pack.length} cards`);
    const face = readChoice(`${field}.face`, step.face ?? 'up', ['up', 'down']);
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
  const passes =
    stock.passes === 'unlimited'
      ? Number.POSITIVE_INFINITY
      : readWhole('stock.passes', stock.passes ?? 1, 1);
  if (passes > 1 && !(hasWaste && to.every(({ role }) => role === 'waste'))) {
    throw rulesError('stock.passes', 'can be over 1 only if the stock deals to the waste');
  }
  return {
    to,
    draw: readWhole('stock.draw', stock.draw ?? 1, 1),
    passes,
    ontoEmpty: readFlag('stock.ontoEmpty', stock.ontoEmpty, true),
    showTop: readFlag('stock.showTop', stock.showTop),
  };
}

function compileScoring(scoring: Scoring): Required<Scoring> {
  const points = (name: keyof Scoring, min = 0): number =>
    readWhole(`scoring.${name}`, scoring[name] ?? 0, min, MAX_POINTS);
  return {
    start: points('start', -MAX_POINTS),
    home: points('home'),
    suit: points('suit'),
    turn: points('turn'),
    moveCost: points('moveCost'),
    passCost: points('passCost'),
  };
}

function compilePairTotal({ pairs }: Rules): CompiledRules['pairTotal'] {
  if (pairs === undefined) return undefined;
  const { total } = readObject('pairs', pairs);
  return total === 'same-rank' ? total : readWhole('pairs.total', total, 2, 2 * KING);
}

/** Fills in defaults and resolves pile ids. Throws `invalid-rules` on what it cannot use. */
export function compileRules(rules: Rules): CompiledRules {
  readChoice('format', readObject('The rules', rules).format, [1]);
  for (const field of ['id', 'name'] as const) {
    if (typeof rules[field] !== 'string' || !rules[field]) throw rulesError(field, 'must be text');
  }
  const pack = compilePack(rules);
  const topRank = pack.at(-1)!.rank;
  const piles = compilePiles(rules, topRank);
  const byId = new Map(piles.map((pile) => [pile.id, pile]));
  const find: PileFinder = (field, ids) =>
    ids.map((id) => {
      const pile = byId.get(id);
      if (!pile) throw rulesError(field, `names ${quote(id)}, which is no pile of this game`);
      return pile;
    });
  for (const pile of piles) {
    find(`${pile.id}.coveredBy`, pile.coveredBy);
    find(`${pile.id}.refill`, pile.refill);
  }
  const having = (role: Role): CompiledPile[] => piles.filter((pile) => pile.role === role);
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
    pairTotal: compilePairTotal(rules),
    win: readChoice('win', rules.win ?? 'all-home', ['all-home', 'empty-tableau']),
    scoring: compileScoring(readObject('scoring', rules.scoring ?? {})),
  };
}
