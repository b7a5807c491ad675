// Lists moves. With `EVERY_MOVE` the list is the engine's; the other scopes leave some out.
import {
  CARD_BITS,
  DEAL,
  FACE_DOWN,
  FROM_TALON,
  moveCode,
  NO_CARD,
  PAIR,
  RANK_MASK,
  SUIT_SHIFT,
} from '../model/codes';
import {
  CELL,
  FOUNDATION,
  LIFT_ANY,
  LIFT_NONE,
  LIFT_RUN,
  LIFT_TOP_OR_ALL,
  NO_PILE,
  type Slot,
  TABLEAU,
  TAKES_CARD,
  TAKES_SUIT,
} from '../model/types';
import type { Board } from './board';
import { homeFor, isWholeSuit } from './forced';
import { isAhead } from './play';
import { Postponer } from './postponed';

export const EVERY_MOVE = 0;
/** Leaves out moves that no win needs. */
export const NEEDED_MOVES = 1;
/** Also leaves out moves that wins seldom need, so it proves nothing. */
export const LIKELY_MOVES = 2;

export function canDeal(board: Board): boolean {
  const { stock, waste, passes, dealsTo, slots, rules, talon } = board.model;
  if (stock === NO_PILE || talon) return false;
  if (board.sizeAt(stock) === 0) return board.pass < passes && board.sizeAt(waste) > 0;
  if (rules.stock!.ontoEmpty) return true;
  return dealsTo.every((pile) => slots[pile]!.role !== TABLEAU || board.sizeAt(pile) > 0);
}

export class MoveList {
  /** The first `length` are the moves found last. */
  readonly moves: number[] = [];
  length = 0;
  private readonly board: Board;
  private readonly postponer: Postponer | undefined;
  private scope = EVERY_MOVE;
  /** The piles that can take a card now, and the row of `fits` for each. */
  private readonly targets: Int32Array;
  private readonly rows: Int32Array;
  private targetCount = 0;
  /** The empty piles come first. */
  private emptyCount = 0;
  /** A bit for each card that fits on some other. */
  private readonly wanted = new Int32Array(2);
  /** The free piles whose top cards could be paired. */
  private readonly partners: Int32Array;
  private partnerCount = 0;
  private readonly hasEmpty: Uint8Array;
  private spareCells = 0;
  private spareColumns = 0;

  constructor(board: Board) {
    const piles = board.model.slots.length;
    this.board = board;
    this.postponer = board.model.keepsRuns ? new Postponer(board) : undefined;
    this.targets = new Int32Array(piles);
    this.rows = new Int32Array(piles);
    this.partners = new Int32Array(piles);
    this.hasEmpty = new Uint8Array(piles);
  }

  find(scope: number): void {
    const { slots, talon, waste, clearsBy } = this.board.model;
    this.survey(scope);
    if (scope !== EVERY_MOVE && clearsBy === 'pairs' && this.addLoneCard()) return;
    for (let pile = 0; pile < slots.length; pile++) {
      if (talon && pile === waste) this.addTalon();
      else this.addFrom(slots[pile]!);
    }
    if (canDeal(this.board)) this.add(DEAL);
    if (scope !== EVERY_MOVE && this.postponer) {
      this.length = this.postponer.filter(this.moves, this.length);
    }
  }

  isLegal(move: number): boolean {
    if (move === DEAL) return canDeal(this.board);
    this.survey(EVERY_MOVE);
    if (move & FROM_TALON) this.addTalon();
    else this.addFrom(this.board.model.slots[move & 255]!);
    for (let i = 0; i < this.length; i++) if (this.moves[i] === move) return true;
    return false;
  }

  private add(move: number): void {
    this.moves[this.length++] = move;
  }

  private survey(scope: number): void {
    const { board, hasEmpty } = this;
    const { slots, pairs, talon, waste } = board.model;
    const { kind } = board.symmetry();
    this.scope = scope;
    this.emptyCount = this.wanted[0] = this.wanted[1] = 0;
    this.length = this.targetCount = this.partnerCount = this.spareCells = this.spareColumns = 0;
    for (let pile = 0; pile < slots.length; pile++) {
      const slot = slots[pile]!;
      const top = board.top(pile);
      hasEmpty[pile] = 0;
      if (top & FACE_DOWN || board.isCovered(slot) || (talon && pile === waste)) continue;
      if (top !== NO_CARD) {
        if (pairs >= 0 && slot.role !== FOUNDATION) this.partners[this.partnerCount++] = pile;
      } else {
        if (slot.isSpare && slot.role === CELL) this.spareCells++;
        else if (slot.isSpare) this.spareColumns++;
        if (scope !== EVERY_MOVE && hasEmpty[kind[pile]!]) continue;
        hasEmpty[kind[pile]!] = 1;
      }
      if (slot.receives && (board.size(slot) < slot.capacity || slot.takes === TAKES_SUIT)) {
        this.addTarget(pile, slot.accepts + (top << CARD_BITS), top === NO_CARD);
      }
    }
  }

  private addTarget(pile: number, row: number, isEmpty: boolean): void {
    const { targets, rows, wanted } = this;
    let place = this.targetCount++;
    if (isEmpty) {
      targets[place] = targets[this.emptyCount]!;
      rows[place] = rows[this.emptyCount]!;
      place = this.emptyCount++;
    } else {
      const { fitBits } = this.board.model;
      wanted[0]! |= fitBits[2 * (row >> CARD_BITS)]!;
      wanted[1]! |= fitBits[2 * (row >> CARD_BITS) + 1]!;
    }
    targets[place] = pile;
    rows[place] = row;
  }

  /** How many of the targets are worth asking about this card. */
  private targetsFor(card: number): number {
    return (this.wanted[card >> 5]! >> (card & 31)) & 1 ? this.targetCount : this.emptyCount;
  }

  /** The most parts that a supermove can carry to `to`. */
  private reach(from: Slot, to: Slot): number {
    const usesSpare = to.isSpare && this.board.size(to) === 0;
    const columns = this.spareColumns - (usesSpare && to.role === TABLEAU ? 1 : 0);
    const cells = this.spareCells - (usesSpare && to.role === CELL ? 1 : 0);
    return (from.lift === LIFT_RUN ? 1 : cells + 1) << Math.min(columns, 16);
  }

  private addFrom(from: Slot): void {
    const { board } = this;
    const { cards } = board;
    const { fits, pairs } = board.model;
    const { lift, floor } = from;
    if (lift === LIFT_NONE || board.isCovered(from)) return;
    if (this.scope === LIKELY_MOVES && from.role === FOUNDATION && !this.postponer) return;
    const top = board.tops[from.index]!;
    if (top === floor || cards[top]! & FACE_DOWN) return;
    if (pairs >= 0) this.addPairs(from.index, cards[top]!, 1, 0);
    this.addDrops(from, top, 1, 0);
    let runs = 1;
    let built = from.supermove;
    for (let at = top - 1; at > floor && !(cards[at]! & FACE_DOWN); at--) {
      const link = (cards[at]! << CARD_BITS) | cards[at + 1]!;
      const count = top - at + 1;
      runs += 1 - fits[from.run + link]!;
      built &&= fits[from.build + link] === 1;
      const mayBeAll = lift === LIFT_TOP_OR_ALL && runs === 1;
      if (
        lift === LIFT_ANY ||
        (lift === LIFT_RUN && runs === 1) ||
        (mayBeAll && at === floor + 1)
      ) {
        this.addDrops(from, at, count, 0);
      } else if (built) {
        this.addDrops(from, at, count, lift === LIFT_RUN ? runs : count);
      } else if (!mayBeAll) {
        break;
      }
    }
  }

  /** Adds the moves of the `count` cards from `at` up; a supermove carries them in `parts`. */
  private addDrops(from: Slot, at: number, count: number, parts: number): void {
    const { board, rows } = this;
    const { fits, slots } = board.model;
    const card = board.cards[at]!;
    for (let i = this.targetsFor(card) - 1; i >= 0; i--) {
      if (fits[rows[i]! + card] === 0) continue;
      const to = slots[this.targets[i]!]!;
      if (to === from || (count > 1 && to.takes === TAKES_CARD)) continue;
      if ((parts > 0 && parts > this.reach(from, to)) || !this.takes(to, at, count)) continue;
      if (this.scope !== EVERY_MOVE && this.isIdle(from, at, to)) continue;
      this.add(moveCode(from.index, to.index, count));
    }
  }

  /** Whether a pile that accepts the first of these cards takes them all. */
  private takes(to: Slot, at: number, count: number): boolean {
    const { board } = this;
    const { cards } = board;
    const { pairs, pairsHome, fits, rules } = board.model;
    if (pairs >= 0 && count === 1) {
      const top = board.top(to.index);
      const isPair = top !== NO_CARD && fits[pairs + ((top << CARD_BITS) | cards[at]!)] === 1;
      if (to.index === pairsHome || (isPair && to.role !== FOUNDATION)) return false;
    }
    if (to.takes === TAKES_SUIT) {
      if (count !== rules.topRank || !isWholeSuit(board, at)) return false;
    } else if (board.size(to) + count > to.capacity) {
      return false;
    }
    if (to.suit < 0) return true;
    for (let i = 0; i < count; i++) if (cards[at + i]! >> SUIT_SHIFT !== to.suit) return false;
    return true;
  }

  /** Whether the scope leaves out this legal move. */
  private isIdle(from: Slot, at: number, to: Slot): boolean {
    const { board } = this;
    const { fits, keepsRuns, wholeSuits, linked } = board.model;
    const under = board.cards[at - 1]!;
    if (under === NO_CARD) {
      const { kind } = board.symmetry();
      return !linked && board.size(to) === 0 && kind[from.index] === kind[to.index];
    }
    if (from.role !== TABLEAU || to.role !== TABLEAU) return false;
    if (!keepsRuns && this.scope !== LIKELY_MOVES) return false;
    const card = board.cards[at]!;
    if (fits[from.run + ((under << CARD_BITS) | card)] === 0) return false;
    if (wholeSuits)
      return this.runBelow(to, board.tops[to.index]!, card) <= this.runBelow(from, at - 1, card);
    return homeFor(board, under) === NO_PILE && (keepsRuns || board.size(to) > 0);
  }

  /** How many cards from `at` down would form a run with `card` on them. */
  private runBelow(slot: Slot, at: number, card: number): number {
    const { cards, model } = this.board;
    let length = 0;
    for (let over = card; model.fits[slot.run + ((cards[at - length]! << CARD_BITS) | over)]; ) {
      over = cards[at - length++]!;
    }
    return length;
  }

  /** Where nothing is built, a card of the tableau that needs no partner is only in the way. */
  private addLoneCard(): boolean {
    const { board } = this;
    const { slots, rules, pairsHome } = board.model;
    if (board.isCovered(slots[pairsHome]!)) return false;
    for (let i = 0; i < this.partnerCount; i++) {
      const { index, role, lift } = slots[this.partners[i]!]!;
      if ((board.top(index) & RANK_MASK) !== rules.pairTotal) continue;
      if (role !== TABLEAU || lift === LIFT_NONE) continue;
      this.add(moveCode(index, pairsHome, 1));
      return true;
    }
    return false;
  }

  private addPairs(from: number, card: number, count: number, flags: number): void {
    const { board } = this;
    const { fits, pairs, pairsHome, slots } = board.model;
    const isAlone = (card & RANK_MASK) === board.model.rules.pairTotal;
    if (isAlone && from !== pairsHome && !board.isCovered(slots[pairsHome]!)) {
      this.add(moveCode(from, pairsHome, count) | flags);
    }
    for (let i = 0; i < this.partnerCount; i++) {
      const to = this.partners[i]!;
      if (to === from || fits[pairs + ((board.top(to) << CARD_BITS) | card)] === 0) continue;
      // A pair can be taken from either end, and one is enough.
      const isTwice = flags === 0 && to < from && slots[to]!.lift !== LIFT_NONE;
      if (isTwice && this.scope !== EVERY_MOVE && board.model.clearsBy === 'pairs') continue;
      this.add(moveCode(from, to, count) | PAIR | flags);
    }
  }

  /** Adds the moves at every cut that dealing reaches, in this pass or the next. */
  private addTalon(): void {
    const { board } = this;
    const { draw, waste, passes } = board.model;
    const size = board.sizeAt(waste);
    for (let cut = board.cut; cut < size; cut += draw) this.addAtCut(cut, size);
    this.addAtCut(size, size);
    if (board.pass >= passes) return;
    for (let cut = 0; cut < size; cut += draw) if (!isAhead(board, cut)) this.addAtCut(cut, size);
  }

  private addAtCut(cut: number, size: number): void {
    const { board, rows } = this;
    const { fits, slots, pairs, waste, stock, rules } = board.model;
    const at = slots[waste]!.floor + cut;
    const card = board.cards[at]!;
    if (cut > 0) {
      for (let i = this.targetsFor(card) - 1; i >= 0; i--) {
        const to = this.targets[i]!;
        if (fits[rows[i]! + card] === 1 && this.takes(slots[to]!, at, 1)) {
          this.add(moveCode(waste, to, cut) | FROM_TALON);
        }
      }
      if (pairs >= 0) this.addPairs(waste, card, cut, FROM_TALON);
    }
    if (pairs < 0 || cut === size || !rules.stock!.showTop) return;
    const row = pairs + (board.cards[at + 1]! << CARD_BITS);
    for (let from = 0; from < slots.length; from++) {
      const slot = slots[from]!;
      const partner = from === waste ? card : board.top(from);
      if (fits[row + partner] === 1 && slot.lift !== LIFT_NONE && !board.isCovered(slot)) {
        this.add(moveCode(from, stock, cut) | PAIR | FROM_TALON);
      }
    }
  }
}
