// The one form of the rules that play reads: every default filled in, every pile id resolved.
import type { Card, Pile, Rank, Suit } from '../../deck/card';
import type { Fan, PileRole, PileRules, Rules, Scoring, Sequence } from './types';

export interface CompiledSequence extends Required<Sequence> {
  /** The rank that wraps round to the ace. */
  readonly topRank: Rank;
}

export interface CompiledPile {
  /** Its place in `CompiledRules.piles`. */
  readonly index: number;
  readonly id: string;
  readonly role: PileRole;
  readonly build: CompiledSequence | undefined;
  readonly lift: NonNullable<PileRules['lift']>;
  readonly run: CompiledSequence | undefined;
  readonly supermove: boolean;
  readonly takes: NonNullable<PileRules['takes']>;
  readonly space: NonNullable<PileRules['space']>;
  readonly refill: readonly string[];
  readonly capacity: number;
  readonly suit: Suit | undefined;
  readonly coveredBy: readonly string[];
  readonly x: number;
  readonly y: number;
  readonly fan: Fan;
  readonly shown: number | undefined;
}

export interface CompiledStock {
  readonly to: readonly CompiledPile[];
  readonly draw: number;
  /** `Infinity` if unlimited. */
  readonly passes: number;
  readonly ontoEmpty: boolean;
  readonly showTop: boolean;
}

export interface CompiledStep {
  readonly to: readonly CompiledPile[];
  readonly rows: number;
  readonly face: 'up' | 'down';
  /** The card of the pack that this step takes out. */
  readonly card: Card | undefined;
  readonly base: boolean;
}

export interface CompiledRules {
  /** Unshuffled; a card's id is its index. */
  readonly pack: Pile;
  readonly topRank: Rank;
  /** Tableau, foundations, cells, reserves, stock, waste. */
  readonly piles: readonly CompiledPile[];
  readonly byId: ReadonlyMap<string, CompiledPile>;
  readonly byRole: Readonly<Record<PileRole, readonly CompiledPile[]>>;
  readonly deal: readonly CompiledStep[];
  readonly stock: CompiledStock | undefined;
  readonly pairTotal: number | 'same-rank' | undefined;
  readonly win: NonNullable<Rules['win']>;
  readonly scoring: Required<Scoring>;
}

/** Where pairs go. */
export const PAIRS_HOME = 'f0';
