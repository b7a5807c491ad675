// A position that is changed in place and changed back. Beside each card it keeps the hash and the
// cost of the pile up to that card, so a move costs no more than the cards that it carries.
import { CARD_BITS, FACE_DOWN, FACE_MASK, NO_CARD, SUIT_SHIFT } from '../model/codes';
import { scramble } from '../model/scramble';
import {
  CELL,
  FOUNDATION,
  type Model,
  NO_PILE,
  RESERVE,
  type Slot,
  STOCK,
  type Symmetry,
  TABLEAU,
  UNLIMITED,
} from '../model/types';
import {
  BUILT_OVER_EARLIER,
  EARLY_BREAK,
  EARLY_IN_WASTE,
  HIDDEN,
  IN_CELL,
  IN_COLUMN,
  IN_RESERVE,
  IN_TALON,
  linksOf,
  ON_HIGHER,
  OVER_EARLIER,
  OVER_OWN_SUIT,
  PER_CARD_BENEATH,
  PER_RANK_BURIED,
  PER_RANK_LATE,
} from './weights';

// What lies beneath a card is summed up in one integer: four bits for the earliest card of each
// suit, four for the earliest of all, and then the number of breaks.
const NIBBLE = 15;
const EARLIEST_SHIFT = 16;
const BREAKS_SHIFT = 20;
const NOTHING_BENEATH = (1 << BREAKS_SHIFT) - 1;

// The kinds of entry on the trail.
const CARRIED = 0;
const FLIPPED = 1;
const PLUCKED = 2;
const COUNTED = 3;

export class Board {
  readonly model: Model;
  readonly cards: Uint8Array;
  /** For each pile, the index of its top card in `cards`; its floor if it is empty. */
  readonly tops: Int32Array;
  /** In a talon, how many of its cards are on the waste. */
  cut = 0;
  pass = 1;
  /** The move that a search has just made for the sake of the next; see `postponed.ts`. */
  pending = NO_CARD;
  /** Call `reweigh` after changing them. */
  readonly weights: Int32Array;
  /** Whether the hash leaves out the cards of a run above its foot. */
  private readonly foldsRuns: boolean;
  private readonly links: Uint8Array;
  private readonly hashes: Int32Array;
  private readonly costs: Int32Array;
  private readonly beneath: Int32Array;
  private readonly trail: number[] = [];
  /** The length of the trail: pass it to `undoTo` later to come back to this position. */
  mark = 0;

  constructor(model: Model, weights: Int32Array, foldsRuns: boolean) {
    this.foldsRuns = foldsRuns;
    this.model = model;
    this.weights = weights;
    this.links = linksOf(model);
    this.cards = new Uint8Array(model.room);
    this.tops = new Int32Array(model.slots.length);
    this.hashes = new Int32Array(model.room);
    this.costs = new Int32Array(model.room);
    this.beneath = new Int32Array(model.room);
    for (const { index, floor } of model.slots) {
      this.tops[index] = floor;
      this.beneath[floor] = NOTHING_BENEATH;
    }
  }

  size(slot: Slot): number {
    return this.tops[slot.index]! - slot.floor;
  }

  sizeAt(pile: number): number {
    return this.size(this.model.slots[pile]!);
  }

  top(pile: number): number {
    return this.cards[this.tops[pile]!]!;
  }

  isCovered({ coveredBy }: Slot): boolean {
    for (let i = 0; i < coveredBy.length; i++) if (this.sizeAt(coveredBy[i]!) > 0) return true;
    return false;
  }

  /** Whether the card at this index forms a run with the one beneath it. */
  isInRun(slot: Slot, at: number): boolean {
    const link = (this.cards[at - 1]! << CARD_BITS) | this.cards[at]!;
    return slot.role === TABLEAU && this.model.fits[slot.run + link] === 1;
  }

  /** The index of the lowest card of the run on top of a pile. */
  footOfRun(slot: Slot): number {
    let at = this.tops[slot.index]!;
    while (at > slot.floor && this.isInRun(slot, at)) at--;
    return at;
  }

  /** Adds a card, and leaves no trail. */
  push(slot: Slot, card: number): void {
    const under = this.tops[slot.index]!;
    const at = under + 1;
    this.tops[slot.index] = at;
    this.cards[at] = card;
    const seed = slot.topOnly
      ? ((at - slot.floor) << CARD_BITS) | (card & slot.topMask)
      : this.hashes[under]! + card;
    const mixed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
    this.hashes[at] = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) ^ (mixed >>> 16);
    if (this.foldsRuns && this.isInRun(slot, at)) this.hashes[at] = this.hashes[under]!;
    if (slot.role !== FOUNDATION) {
      this.costs[at] = (this.costs[under]! + this.costOf(slot, under, card)) | 0;
    }
  }

  private costOf(slot: Slot, under: number, card: number): number {
    const { role } = slot;
    const { weights } = this;
    if (role === CELL) return weights[IN_CELL]!;
    if (role === RESERVE) return weights[IN_RESERVE]!;
    if (role === STOCK || (role !== TABLEAU && this.model.passes > 1)) return weights[IN_TALON]!;
    let beneath = this.beneath[under]!;
    const order = this.model.order[card]!;
    let cost = card & FACE_DOWN ? weights[HIDDEN]! : 0;
    if (role === TABLEAU) {
      const link = this.links[(this.cards[under]! << CARD_BITS) | card]!;
      cost += weights[IN_COLUMN]! + weights[link]!;
      if (link >= ON_HIGHER) {
        beneath += 1 << BREAKS_SHIFT;
        cost += (weights[EARLY_BREAK]! / (beneath >> BREAKS_SHIFT)) | 0;
      }
      const gap = order - ((beneath >> EARLIEST_SHIFT) & NIBBLE);
      if (gap > 0) {
        cost += weights[link >= ON_HIGHER ? OVER_EARLIER : BUILT_OVER_EARLIER]!;
        cost += (gap * weights[PER_RANK_BURIED]! - order * weights[PER_RANK_LATE]!) >> 2;
      } else {
        beneath += gap << EARLIEST_SHIFT;
      }
      cost += ((under - slot.floor) * weights[PER_CARD_BENEATH]!) >> 2;
    } else {
      // A waste that is never turned over is worse to bury an early card in than a late one.
      cost += weights[IN_TALON]! + (((NIBBLE - order) * weights[EARLY_IN_WASTE]!) >> 2);
    }
    const shift = ((card & FACE_MASK) >> SUIT_SHIFT) << 2;
    const suitGap = order - ((beneath >> shift) & NIBBLE);
    if (suitGap > 0) cost += weights[OVER_OWN_SUIT]!;
    else beneath += suitGap << shift;
    this.beneath[under + 1] = beneath;
    return cost;
  }

  /** Works out every cost again, after a change to the weights. */
  reweigh(): void {
    for (const slot of this.model.slots) {
      const top = this.tops[slot.index]!;
      this.tops[slot.index] = slot.floor;
      for (let at = slot.floor + 1; at <= top; at++) this.push(slot, this.cards[at]!);
    }
  }

  /** The guess at how far a win is. */
  cost(): number {
    const { tops, costs } = this;
    let sum = 0;
    for (let pile = 0; pile < tops.length; pile++) sum = (sum + costs[tops[pile]!]!) | 0;
    return sum;
  }

  symmetry(): Symmetry {
    const { stock, symmetry } = this.model;
    return symmetry[stock === NO_PILE || this.sizeAt(stock) === 0 ? 1 : 0];
  }

  /** The cut, or 0 for any cut that dealing comes round to again and again. */
  essentialCut(): number {
    const { passes, draw, waste } = this.model;
    if (this.cut === 0 || passes !== UNLIMITED) return this.cut;
    return this.cut % draw === 0 || this.cut === this.sizeAt(waste) ? 0 : this.cut;
  }

  pileHash(pile: number): number {
    return this.hashes[this.tops[pile]!]!;
  }

  /** Piles with the same factor can trade contents without changing the hash. */
  hash(factor: Int32Array = this.symmetry().factor): number {
    const { tops, hashes } = this;
    let sum = Math.imul((this.essentialCut() << 16) | (this.pending << 9) | this.pass, 0x9e3779b1);
    for (let pile = 0; pile < tops.length; pile++) {
      sum = (sum + Math.imul(hashes[tops[pile]!]!, factor[pile]!)) | 0;
    }
    return scramble(sum);
  }

  isWon(): boolean {
    const { slots, tableau, rules } = this.model;
    const cleared = rules.win === 'all-home' ? slots : tableau;
    for (let i = 0; i < cleared.length; i++) {
      const slot = cleared[i]!;
      if (slot.role !== FOUNDATION && this.size(slot) > 0) return false;
    }
    return true;
  }

  private record(kind: number, a: number, b: number, c: number): void {
    this.trail[this.mark++] = kind | (a << 2) | (b << 11) | (c << 20);
  }

  private shift(from: number, to: number, count: number): void {
    const target = this.model.slots[to]!;
    const last = this.tops[from]!;
    this.tops[from] = last - count;
    for (let at = last - count + 1; at <= last; at++) this.push(target, this.cards[at]!);
  }

  private turnTop(pile: number): void {
    this.push(this.model.slots[pile]!, this.cards[this.tops[pile]!--]! ^ FACE_DOWN);
  }

  carry(from: number, to: number, count: number): void {
    this.shift(from, to, count);
    this.record(CARRIED, from, to, count);
  }

  flip(pile: number): void {
    this.turnTop(pile);
    this.record(FLIPPED, pile, 0, 0);
  }

  /** Takes the card at `place`, counted from 1, out of the talon. */
  pluck(place: number, to: number): void {
    const { slots, waste } = this.model;
    const talon = slots[waste]!;
    const last = this.tops[waste]!;
    this.push(slots[to]!, this.cards[talon.floor + place]!);
    this.tops[waste] = talon.floor + place - 1;
    for (let at = talon.floor + place + 1; at <= last; at++) this.push(talon, this.cards[at]!);
    this.record(PLUCKED, place, to, 0);
  }

  private unpluck(place: number, from: number): void {
    const talon = this.model.slots[this.model.waste]!;
    const last = this.tops[talon.index]!;
    let card = this.cards[this.tops[from]!--]!;
    this.tops[talon.index] = talon.floor + place - 1;
    for (let at = talon.floor + place; at <= last; at++) {
      const displaced = this.cards[at]!;
      this.push(talon, card);
      card = displaced;
    }
    this.push(talon, card);
  }

  setCounters(cut: number, pass: number): void {
    this.record(COUNTED, this.cut, this.pass, this.pending);
    this.cut = cut;
    if (this.model.passes !== UNLIMITED) this.pass = pass;
  }

  setPending(pending: number): void {
    if (pending === this.pending) return;
    this.record(COUNTED, this.cut, this.pass, this.pending);
    this.pending = pending;
  }

  undoTo(mark: number): void {
    while (this.mark > mark) {
      const entry = this.trail[--this.mark]!;
      const kind = entry & 3;
      const a = (entry >> 2) & 511;
      const b = (entry >> 11) & 511;
      if (kind === CARRIED) this.shift(b, a, entry >> 20);
      else if (kind === FLIPPED) this.turnTop(a);
      else if (kind === PLUCKED) this.unpluck(a, b);
      else {
        this.cut = a;
        this.pass = b;
        this.pending = entry >> 20;
      }
    }
  }
}
