import type { Rank, Suit } from '../../deck/card';
import type { PileRole, PileRules, Rules, Scoring, Sequence } from './types';

/** Piles of one role that play alike, with every default filled in. */
export interface PileDescription
  extends Required<Pick<PileRules, 'lift' | 'supermove' | 'takes' | 'space' | 'refill'>> {
  readonly role: PileRole;
  readonly ids: readonly string[];
  /** Left out if nothing may be put on their cards. */
  readonly build?: Required<Sequence>;
  /** What counts as a run to lift. */
  readonly run?: Required<Sequence>;
  /** Left out if there is no limit. */
  readonly capacity?: number;
  /** Whether each takes one suit only. */
  readonly suited: boolean;
  /** Whether other piles cover any of them. */
  readonly covered: boolean;
}

/** The rules with every default filled in, for explaining them in any language. */
export interface RulesDescription {
  /** How many cards the pack has. */
  readonly cards: number;
  /** Its suits, each once. */
  readonly suits: readonly Suit[];
  readonly topRank: Rank;
  /** Whether the deal sets the base rank. If not, it is the ace. */
  readonly dealtBase: boolean;
  /** Tableau, foundations, cells, reserves and waste. */
  readonly piles: readonly PileDescription[];
  readonly stock?: {
    readonly to: readonly string[];
    readonly draw: number;
    readonly passes: number | 'unlimited';
    readonly ontoEmpty: boolean;
    readonly showTop: boolean;
  };
  readonly pairs?: Rules['pairs'];
  readonly win: NonNullable<Rules['win']>;
  readonly scoring: Required<Scoring>;
}
