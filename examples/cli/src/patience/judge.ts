import {
  createPatience,
  type PatienceOptions,
  type Rules,
  type SolveResult,
  type StopReason,
  solve,
} from '@parlour/cards';
import type { Limits } from '../frame/flags';

/** What every worker of a survey is told once. */
export interface SurveyPlan extends Pick<PatienceOptions, 'numbering'> {
  readonly rules: Rules;
  readonly limits: Limits;
}

/** A search's result without its moves. The deal is text, since it can have twenty digits. */
export interface Verdict {
  readonly deal: string;
  readonly status: SolveResult['status'];
  readonly reason?: StopReason;
  readonly work: number;
}

export function createJudge({ rules, numbering, limits }: SurveyPlan): (deal: string) => Verdict {
  const game = createPatience(rules);
  return (deal) => {
    const result = solve(game, game.setup({ deal, numbering }), limits);
    const cut = result.status === 'unknown' && { reason: result.reason };
    return { deal, status: result.status, ...cut, work: result.work };
  };
}
