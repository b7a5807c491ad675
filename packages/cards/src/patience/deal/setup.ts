import { codedError, requireOptions } from '#internal';
import { ACE, type Card, type Pile, type Rank, turnCard } from '../../deck/card';
import { createDealer } from '../../deck/dealer';
import { settleState } from '../play/apply';
import type { CompiledRules } from '../rules/compiled';
import { parseBoard } from '../text/board';
import type { PatienceOptions, PatienceState } from '../types';
import { shuffleByNumber } from './numbered';

type Opening = Pick<PatienceState, 'piles' | 'baseRank'> & { readonly pass?: number };

const SOURCES = ['deal', 'seed', 'board'] as const;

function dealOpening(rules: CompiledRules, shuffled: Pile): Opening {
  const piles = Object.fromEntries(rules.piles.map(({ id }): [string, Card[]] => [id, []]));
  const cards = shuffled.filter(({ id }) => !rules.deal.some(({ card }) => card?.id === id));
  let baseRank: Rank = ACE;
  for (const { to, rows, face, card, base } of rules.deal) {
    if (card || base) {
      const single = card ?? cards.pop()!;
      const pile = to.find(({ suit }) => !suit || suit === single.suit) ?? to[0]!;
      piles[pile.id]!.push(turnCard(single, face));
      if (base) baseRank = single.rank;
      continue;
    }
    for (let row = 0; row < rows; row++) {
      for (const { id } of to) piles[id]!.push(turnCard(cards.pop()!, face));
    }
  }
  piles.stock?.push(...cards);
  return { piles, baseRank };
}

function requireOneSource(options: PatienceOptions = {}): void {
  requireOptions(options, { deal: true, numbering: true, seed: true, board: true });
  const given = SOURCES.filter((name) => options[name] !== undefined);
  if (given.length !== 1) {
    const found = given.join(' and ') || 'none';
    throw codedError('invalid-option', `Give one of deal, seed and board; found ${found}.`);
  }
  if (options.numbering !== undefined && given[0] !== 'deal') {
    const message = `numbering goes with deal, not with ${given[0]}.`;
    throw codedError('invalid-option', message, { name: 'numbering' });
  }
}

function open(rules: CompiledRules, { deal, numbering, seed, board }: PatienceOptions): Opening {
  if (board !== undefined) return parseBoard(rules, board);
  if (seed !== undefined) return dealOpening(rules, createDealer(rules.pack, { seed }).cards);
  return dealOpening(rules, shuffleByNumber(rules.pack, deal, numbering));
}

export function setUp(rules: CompiledRules, options: PatienceOptions): PatienceState {
  requireOneSource(options);
  const counters = { score: rules.scoring.start, moveCount: 0, dealCount: 0, pass: 1 };
  return settleState(rules, { ...counters, ...open(rules, options) });
}
