// Shares the work between the two searches. They take turns of fixed length, so the answer does not
// depend on how the caller slices the work.
import type { Running, Searcher, StopReason } from '#internal';
import type { Patience, PatienceState } from '../../patience/types';
import type { Model } from '../model/types';
import type { Board } from '../position/board';
import { Forcer } from '../position/forced';
import { readModel, toBoard, toMoves } from '../position/translate';
import type { SolveResult, Undecided } from '../types';
import { CompleteSearch } from './complete-search';
import { Memory } from './memory';
import { QuickSearch } from './quick-search';
import { trimLine } from './trim';

const QUICK_TURN = 30_000;
/** The quick search forgets each attempt, so it needs the smaller part of the memory. */
const QUICK_MEMORY = 0.25;

export class Solver implements Searcher<SolveResult> {
  private readonly model: Model;
  private readonly state: PatienceState;
  private readonly bytes: number;
  private readonly quick: QuickSearch;
  private complete: CompleteSearch | undefined = undefined;
  private isWon: boolean;
  /** The safe moves that come before any choice. */
  private readonly opening: number[] = [];
  private isQuickTurn = true;
  private turnEnd = QUICK_TURN;

  constructor(game: Patience, state: PatienceState, bytes: number) {
    this.model = readModel(game, state, 'folded');
    this.state = state;
    this.bytes = bytes;
    const board = this.openBoard(this.opening);
    this.isWon = board.isWon();
    this.quick = new QuickSearch(board, new Memory(bytes * QUICK_MEMORY));
  }

  get work(): number {
    return this.quick.work + (this.complete?.work ?? 0);
  }

  advance(target: number): SolveResult | undefined {
    if (this.isWon) return this.solved([]);
    while (this.work < target) {
      const search = this.isQuickTurn ? this.quick : this.completeSearch();
      const line = search.advance(search.work + Math.min(target, this.turnEnd) - this.work);
      if (line) return this.solved(line);
      const verdict = this.complete?.state;
      if (verdict === 'exhausted') return { status: 'unsolvable', work: this.work };
      if (verdict === 'out-of-memory' && this.quick.isSpent) return this.giveUp('memory');
      const isIdle = this.isQuickTurn ? this.quick.isSpent : verdict !== 'running';
      if (isIdle || this.work >= this.turnEnd) this.nextTurn();
    }
    return undefined;
  }

  progress(): Running {
    return { status: 'running', work: this.work };
  }

  giveUp(reason: StopReason): Undecided {
    return { status: 'unknown', reason, work: this.work };
  }

  private openBoard(log: number[]): Board {
    const board = toBoard(this.model, this.state, 'search');
    const forcer = new Forcer(board);
    forcer.log = log;
    forcer.playSafeMoves();
    return board;
  }

  private completeSearch(): CompleteSearch {
    const memory = new Memory(this.bytes * (1 - QUICK_MEMORY));
    this.complete ??= new CompleteSearch(this.openBoard([]), memory);
    return this.complete;
  }

  private nextTurn(): void {
    this.isQuickTurn = !this.isQuickTurn;
    this.turnEnd = this.work + (this.isQuickTurn ? QUICK_TURN : this.completeTurn());
  }

  /** The complete search gets more of the work where the rules make a proof more likely. */
  private completeTurn(): number {
    const { passes, rules, tableau } = this.model;
    if (!rules.byRole.tableau[0]!.build) return 8 * QUICK_TURN;
    const toDeal = passes === 1 ? (this.state.piles.stock?.length ?? 0) : 0;
    return toDeal > tableau.length ? QUICK_TURN / 10 : 2 * QUICK_TURN;
  }

  private solved(line: readonly number[]): SolveResult {
    const board = toBoard(this.model, this.state);
    return {
      status: 'solved',
      moves: toMoves(board, trimLine(board, [...this.opening, ...line])),
      work: this.work,
    };
  }
}
