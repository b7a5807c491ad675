import type { Budget, Running, StopReason } from '#internal';
import type { PatienceMove, PatienceOptions, PatienceState } from '../patience/types';

/** Limits on a search. With neither `maxMs` nor `maxWork`, it stops after 20,000,000 units. */
export interface SolverBudget extends Budget {
  /** The most that its tables may take, from 1 to 2,048. Default 256. */
  readonly maxMemoryMb?: number;
}

/** A search that was cut short. It says nothing about the position. */
export interface Undecided {
  readonly status: 'unknown';
  readonly reason: StopReason;
  readonly work: number;
}

/** A proof that no line of play wins. */
export interface Unsolvable {
  readonly status: 'unsolvable';
  readonly work: number;
}

/** A win. */
export interface Solved {
  readonly status: 'solved';
  /** Every move, deals and moves home included. None if the game is won already. */
  readonly moves: readonly PatienceMove[];
  readonly work: number;
}

/** Whether a position can be won, with every card known. */
export type SolveResult = Solved | Unsolvable | Undecided;

/** A position, and moves that win from it. */
export interface WinningLine {
  readonly state: PatienceState;
  readonly moves: readonly PatienceMove[];
}

/** Limits, and what an earlier search of the same game found. */
export interface SolveOptions extends SolverBudget {
  /** If the position is on this line, or a move away from it, the answer follows it at once. */
  readonly line?: WinningLine;
}

/** Limits, which hold for the whole search. */
export interface FindLastWinnableOptions extends SolverBudget {}

/** The latest position of a game that is known to be winnable. */
export type FindLastWinnableResult =
  | {
      readonly status: 'found';
      /** Its index among the states. */
      readonly index: number;
      /** Moves that win from it. */
      readonly moves: readonly PatienceMove[];
      /** Whether it is the last state, or the next one is proven lost. */
      readonly exact: boolean;
      readonly work: number;
    }
  | Unsolvable
  | Undecided;

/** Where to look for a winnable deal. The limits hold for the whole search. */
export interface FindWinnableDealOptions extends SolverBudget, Pick<PatienceOptions, 'numbering'> {
  /** The first deal number to try. */
  readonly from: number;
  /** A deal that is still undecided after this much work is passed over. Default 1,000,000. */
  readonly maxWorkPerDeal?: number;
}

/** How far the search for a winnable deal has come. */
export interface FindWinnableDealProgress extends Running {
  /** The deal being tried. */
  readonly deal: number;
}

/** A deal and its win; or, if the search was cut short, the deal to go on from. */
export type FindWinnableDealResult =
  | {
      readonly status: 'found';
      readonly deal: number;
      readonly moves: readonly PatienceMove[];
      readonly work: number;
    }
  | (Undecided & { readonly deal: number });
