import {
  finishSearch,
  requireInteger,
  type Search,
  type Searcher,
  type StopReason,
} from '#internal';
import { MAX_DEAL } from '../../patience/deal/numbered';
import type { Patience } from '../../patience/types';
import { drive, readMemory } from '../limits';
import { requireGame } from '../position/translate';
import { Solver } from '../search/solver';
import type { WinnableDealOptions, WinnableDealProgress, WinnableDealResult } from '../types';

const DEFAULT_WORK_PER_DEAL = 1_000_000;
/** Dealing counts as work, so that a game whose every deal is lost at once meets its limit too. */
const WORK_OF_DEALING = 200;

class DealSearch implements Searcher<WinnableDealResult, WinnableDealProgress> {
  private readonly game: Patience;
  private readonly numbering: WinnableDealOptions['numbering'];
  private readonly bytes: number;
  private readonly allowance: number;
  private readonly lastDeal: number;
  private deal: number;
  private solver: Solver;
  private earlierWork = 0;

  constructor(game: Patience, options: WinnableDealOptions) {
    this.bytes = readMemory(options, ['from', 'numbering', 'maxWorkPerDeal']);
    const { from, numbering, maxWorkPerDeal = DEFAULT_WORK_PER_DEAL } = options;
    this.game = requireGame(game);
    this.numbering = numbering;
    this.allowance = requireInteger('maxWorkPerDeal', maxWorkPerDeal, 1);
    this.lastDeal = numbering === 'pysol' ? Number.MAX_SAFE_INTEGER : MAX_DEAL;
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

  advance(target: number): WinnableDealResult | undefined {
    while (this.work < target) {
      const result = this.solver.advance(Math.min(this.allowance, target - this.earlierWork));
      if (result?.status === 'solved') {
        return { status: 'found', deal: this.deal, moves: result.moves, work: this.work };
      }
      if (!result && this.solver.work < this.allowance) continue;
      this.earlierWork = this.work + WORK_OF_DEALING;
      this.deal = (this.deal % this.lastDeal) + 1;
      this.solver = this.open();
    }
    return undefined;
  }

  progress(): WinnableDealProgress {
    return { status: 'running', deal: this.deal, work: this.work };
  }

  giveUp(reason: StopReason): WinnableDealResult {
    return { status: 'unknown', reason, deal: this.deal, work: this.work };
  }
}

/** `findWinnableDeal`, a step at a time. */
export function startFindWinnableDeal(
  game: Patience,
  options: WinnableDealOptions,
): Search<WinnableDealResult, WinnableDealProgress> {
  return drive(new DealSearch(game, options), options);
}

/** The first deal, counting up from `from`, for which a win is found. After the last comes 1. */
export function findWinnableDeal(game: Patience, options: WinnableDealOptions): WinnableDealResult {
  return finishSearch(startFindWinnableDeal(game, options));
}
