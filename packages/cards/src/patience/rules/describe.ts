import { rulesOf } from '../require-game';
import type { Patience } from '../types';
import type { CompiledPile, CompiledSequence, CompiledStock } from './compiled';
import type { PileDescription, RulesDescription } from './description';
import { MAX_PACK } from './fields';
import type { Sequence } from './types';

function plain({ rank, suit, wrap }: CompiledSequence): Required<Sequence> {
  return { rank, suit, wrap };
}

function groupPiles(piles: readonly CompiledPile[]): PileDescription[] {
  const groups = new Map<string, PileDescription>();
  for (const pile of piles) {
    const { role, build, run, lift, supermove, takes, space, refill, capacity } = pile;
    const behaviour = {
      ...{ role, lift, supermove, takes, space, refill, suited: pile.suit !== undefined },
      ...(build && { build: plain(build) }),
      ...(run && { run: plain(run) }),
      ...(capacity < MAX_PACK && { capacity }),
    };
    const key = JSON.stringify(behaviour);
    const { ids = [], covered = false } = groups.get(key) ?? {};
    groups.set(key, {
      ...behaviour,
      ids: [...ids, pile.id],
      covered: covered || pile.coveredBy.length > 0,
    });
  }
  return [...groups.values()];
}

function describeStock(stock: CompiledStock): RulesDescription['stock'] {
  const passes = Number.isFinite(stock.passes) ? stock.passes : 'unlimited';
  return { ...stock, to: stock.to.map(({ id }) => id), passes };
}

/** A game's rules with every default filled in, and piles that play alike put together. */
export function describeRules(game: Patience): RulesDescription {
  const { pack, topRank, deal, piles, stock, pairTotal, win, scoring } = rulesOf(game);
  return {
    cards: pack.length,
    suits: [...new Set(pack.map(({ suit }) => suit))],
    topRank,
    dealtBase: deal.some(({ base }) => base),
    piles: groupPiles(piles.filter(({ role }) => role !== 'stock')),
    ...(stock && { stock: describeStock(stock) }),
    ...(pairTotal && { pairs: { total: pairTotal } }),
    win,
    scoring: { ...scoring },
  };
}
