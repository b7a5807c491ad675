import {
  finishSearch,
  requireInteger,
  requireOptions,
  type Search,
  type Searcher,
  type StopReason,
} from '#internal';
import { maxDeal } from '../../patience/deal/numbered';
import { requireGame } from '../../patience/require-game';
import type { Patience } from '../../patience/types';
import { drive, limitNames, readMemory } from '../limits';
import { Solver } from '../search/solver';
import type {
  FindWinnableDealOptions,
  FindWinnableDealProgress,
  FindWinnableDealResult,
  Solved,
} from '../types';

const DEFAULT_WORK_PER_DEAL = 1_000_000;
/** Dealing counts as work, so that a game whose every deal is lost at once meets its limit too. */
const WORK_OF_DEALING = 200;

class DealSearch implements Searcher<FindWinnableDealResult, FindWinnableDealProgress> {
  private readonly game: Patience;
  private readonly numbering: FindWinnableDealOptions['numbering'];
  private readonly bytes: number;
  private readonly allowance: number;
  private readonly lastDeal: number;
  private deal: number;
  private solver: Solver;
  private earlierWork = 0;

  constructor(game: Patience, options: FindWinnableDealOptions) {
    requireOptions(options, { ...limitNames, from: true, numbering: true, maxWorkPerDeal: true });
    this.bytes = readMemory(options);
    const { from, numbering, maxWorkPerDeal = DEFAULT_WORK_PER_DEAL } = options;
    this.game = requireGame(game);
    this.numbering = numbering;
    this.allowance = requireInteger('maxWorkPerDeal', maxWorkPerDeal, 1);
    this.lastDeal = numbering === 'pysol' ? Number.MAX_SAFE_INTEGER : maxDeal;
    this.deal = requireInteger('from', from, 0, this.lastDeal);
    this.solver = this.open();
  }

  get work(): number {
    return this.earlierWork + this.solver.work;
  }

  private open(): Solver {
    const { game, deal, numbering } = this;
    return new Solver(game, game.setup({ deal, numbering }), this.bytes);
  }

  advance(target: number): FindWinnableDealResult | undefined {
    while (this.work < target) {
      const result = this.solver.advanceWithin(target - this.earlierWork, this.allowance);
      if (!result) continue;
      if (result.status === 'solved') return this.found(result);
      this.earlierWork = this.work + WORK_OF_DEALING;
      this.deal = (this.deal % this.lastDeal) + 1;
      this.solver = this.open();
    }
    return undefined;
  }

  progress(): FindWinnableDealProgress {
    return { status: 'running', deal: this.deal, work: this.work };
  }

  giveUp(reason: StopReason): FindWinnableDealResult {
    const last = this.solver.giveUp(reason);
    if (last.status === 'solved') return this.found(last);
    return { status: 'unknown', reason, deal: this.deal, work: this.work };
  }

  private found({ moves }: Solved): FindWinnableDealResult {
    return { status: 'found', deal: this.deal, moves, work: this.work };
  }
}

/** `findWinnableDeal`, a step at a time. */
export function startFindWinnableDeal(
  game: Patience,
  options: FindWinnableDealOptions,
): Search<FindWinnableDealResult, FindWinnableDealProgress> {
  return drive(new DealSearch(game, options), options);
}

/** The first deal, counting up from `from`, for which a win is found. After the last comes 1. */
export function findWinnableDeal(
  game: Patience,
  options: FindWinnableDealOptions,
): FindWinnableDealResult {
  return finishSearch(startFindWinnableDeal(game, options));
}
