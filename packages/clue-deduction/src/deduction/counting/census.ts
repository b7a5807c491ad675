import { type Random, randomFloat } from '@parlour/undo-log';
import { NO, type Sheet, YES } from '../sheet';
import type { Meter, Task } from '../task';
import { type Automaton, compileHands } from './automaton';
import { listDemands } from './demands';
import { HAND_BITS, HAND_MASK, Lattice } from './lattice';
import { chooseOrder } from './order';

const NODES_PER_PAUSE = 4096;
const NARROWEST_BEAM = 16;
/** When less than this is left of a random number's range, a new one is drawn. */
const FINEST_SHARE = 2 ** -36;

/** The unplaced cards in the order of dealing, and the holders who need some. */
interface Plan {
  readonly order: readonly number[];
  readonly holders: readonly number[];
  readonly hands: readonly Automaton[];
}

/** All the deals that fit a sheet. */
export interface Census extends Plan {
  readonly sheet: Sheet;
  readonly deals: number;
  readonly lattice: Lattice;
  /** For each node, the number of ways to finish the deal. */
  readonly endings: Float64Array;
}

function* plan(sheet: Sheet, meter: Meter): Task<Plan | undefined> {
  meter.work += sheet.marks.length + sheet.sets.length;
  meter.bytes = 0;
  yield;
  if (sheet.clash) return undefined;
  const demands = listDemands(sheet);
  const order = yield* chooseOrder(
    demands,
    sheet.seating.cards.length,
    sheet.seating.envelope,
    meter,
  );
  const hands: Automaton[] = [];
  for (const demand of demands) {
    const hand = yield* compileHands(demand, order, meter);
    if (!hand) return undefined;
    hands.push(hand);
  }
  return { order, hands, holders: demands.map(({ holder }) => holder) };
}

/** Whether any deal fits a settled sheet. A narrow part of the lattice mostly finds one. */
export function* anyDealFits(sheet: Sheet, meter: Meter): Task<boolean> {
  const planned = yield* plan(sheet, meter);
  if (!planned) return false;
  const { bytes } = meter;
  for (let width = NARROWEST_BEAM; ; width *= 8) {
    meter.bytes = bytes;
    const lattice = new Lattice(planned.hands, width);
    if (yield* lattice.build(meter)) return true;
    if (!lattice.truncated) return false;
  }
}

function sumBackward(
  { edgeStart, edges }: Lattice,
  endings: Float64Array,
  from: number,
  to: number,
): void {
  for (let node = to - 1; node >= from; node--) {
    let sum = 0;
    for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]!; edge++)
      sum += endings[edges[edge]! >> HAND_BITS]!;
    endings[node] = sum;
  }
}

/** Counts the deals that fit a settled sheet, or gives `undefined` if there are none. */
export function* takeCensus(sheet: Sheet, meter: Meter): Task<Census | undefined> {
  const planned = yield* plan(sheet, meter);
  if (!planned) return undefined;
  const lattice = new Lattice(planned.hands, Number.POSITIVE_INFINITY);
  if (!(yield* lattice.build(meter))) return undefined;
  meter.bytes += 8 * lattice.nodeCount;
  yield;
  const endings = new Float64Array(lattice.nodeCount);
  endings[lattice.nodeCount - 1] = 1;
  for (let to = lattice.nodeCount - 1; to > 0; to -= NODES_PER_PAUSE) {
    sumBackward(lattice, endings, Math.max(0, to - NODES_PER_PAUSE), to);
    meter.work += Math.min(to, NODES_PER_PAUSE);
    yield;
  }
  return { ...planned, sheet, lattice, endings, deals: endings[0]! };
}

function sumForward(
  { lattice, endings }: Census,
  starts: Float64Array,
  byHand: Float64Array,
  from: number,
  to: number,
): void {
  const { edgeStart, edges } = lattice;
  for (let node = from; node < to; node++) {
    if (endings[node] === 0) continue;
    const ways = starts[node]!;
    for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]!; edge++) {
      const next = edges[edge]! >> HAND_BITS;
      starts[next]! += ways;
      byHand[edges[edge]! & HAND_MASK]! += ways * endings[next]!;
    }
  }
}

/** For each cell, the share of deals in which it holds; and the sheet with every certain mark. */
export function* weighCells(
  census: Census,
  meter: Meter,
): Task<{ shares: number[]; certain: Sheet }> {
  const { sheet, order, holders, lattice } = census;
  meter.bytes += 8 * lattice.nodeCount;
  yield;
  const starts = new Float64Array(lattice.nodeCount);
  starts[0] = 1;
  const shares = sheet.marks.map((mark): number => (mark === YES ? 1 : 0));
  const certain = sheet.copy();
  const cause = sheet.because('every-deal');
  const byHand = new Float64Array(holders.length);
  for (let place = 0; place < order.length; place++) {
    const end = lattice.layerStart[place + 1]!;
    byHand.fill(0);
    for (let from = lattice.layerStart[place]!; from < end; from += NODES_PER_PAUSE) {
      sumForward(census, starts, byHand, from, Math.min(end, from + NODES_PER_PAUSE));
      meter.work += Math.min(end - from, NODES_PER_PAUSE);
      yield;
    }
    // Counts past 2^53 are rounded, but never to zero, so the marks stay exact.
    let total = 0;
    let possible = 0;
    for (const count of byHand) {
      total += count;
      if (count > 0) possible++;
    }
    holders.forEach((holder, hand) => {
      const cell = sheet.cell(order[place]!, holder);
      shares[cell] = byHand[hand]! / total;
      if (byHand[hand] === 0) certain.write(cell, NO, cause);
      else if (possible === 1) certain.write(cell, YES, cause);
    });
  }
  return { shares, certain };
}

/**
 * Every deal if there are at most `most`, else a fair sample with one deal from each of `most`
 * equal runs of them. `result[card][deal]` is a holder, and the envelope for a face-up card too.
 */
export function* drawDeals(
  census: Census,
  most: number,
  seeded: Random,
  meter: Meter,
): Task<Uint8Array[]> {
  const { sheet, order, holders, endings, deals } = census;
  const { edgeStart, edges } = census.lattice;
  const { cards, envelope } = sheet.seating;
  const count = Math.min(most, deals);
  meter.bytes += count * cards.length;
  yield;
  const columns = cards.map((_, card) =>
    new Uint8Array(count).fill(sheet.holderOf(card) < 0 ? envelope : sheet.holderOf(card)),
  );
  let random = seeded;
  const draw = (): number => {
    const [value, next] = randomFloat(random);
    random = next;
    return value;
  };
  for (let deal = 0; deal < count; deal++) {
    let rank = count === deals ? deal : ((deal + draw()) / count) * deals;
    let drawnAmong = deals;
    let node = 0;
    for (const card of order) {
      if (endings[node]! < drawnAmong * FINEST_SHARE) {
        drawnAmong = endings[node]!;
        rank = draw() * drawnAmong;
      }
      let chosen = 0;
      let passed = 0;
      for (let edge = edgeStart[node]!; edge < edgeStart[node + 1]! && rank >= passed; edge++) {
        const ways = endings[edges[edge]! >> HAND_BITS]!;
        if (ways === 0) continue;
        rank -= passed;
        passed = ways;
        chosen = edges[edge]!;
      }
      columns[card]![deal] = holders[chosen & HAND_MASK]!;
      node = chosen >> HAND_BITS;
    }
    meter.work += order.length;
    if (deal % 256 === 255) yield;
  }
  return columns;
}
