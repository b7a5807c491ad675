// The order of dealing decides the size of the lattice. After each card, the lattice must tell
// apart how many cards each holder still needs, and which half-dealt clauses are met. This
// estimates that width, and moves one card at a time to where the sum of the widths is least.
import type { Meter, Task } from '../task';
import type { Demand } from './demands';

/** A half-dealt clause less than doubles the width, since hands are small. */
const GROWTH_PER_CLAUSE = 1.5;
const MOST_CLAUSES_WEIGHED = 600;
const MOST_PASSES = 4;
/** A pass tries each card in each place. It pays only if the lattice has this many nodes a try. */
const WIDTH_WORTH_A_MOVE = 24;

/** The cut between the cards dealt and the rest. */
class Cut {
  private readonly dealtOfDemand: number[];
  private readonly dealtOfClause: number[] = [];
  private readonly clauseSizes: number[] = [];
  private readonly growth = [1];
  private halfDealt = 0;
  readonly demandsOf: number[][] = [];
  readonly clausesOf: number[][] = [];

  constructor(
    private readonly demands: readonly Demand[],
    cardCount: number,
    private readonly envelope: number,
  ) {
    for (let card = 0; card < cardCount; card++) {
      this.demandsOf.push([]);
      this.clausesOf.push([]);
    }
    this.dealtOfDemand = demands.map(() => 0);
    demands.forEach(({ allowed, clauses }, demand) => {
      for (const card of allowed) this.demandsOf[card]!.push(demand);
      for (const clause of clauses) {
        for (const card of clause) this.clausesOf[card]!.push(this.clauseSizes.length);
        this.clauseSizes.push(clause.length);
        this.dealtOfClause.push(0);
        if (this.growth.length <= MOST_CLAUSES_WEIGHED)
          this.growth.push(this.growth.at(-1)! * GROWTH_PER_CLAUSE);
      }
    });
  }

  /** Deals a card, or with -1 takes it back. */
  move(card: number, by: 1 | -1): void {
    for (const demand of this.demandsOf[card]!) this.dealtOfDemand[demand]! += by;
    for (const clause of this.clausesOf[card]!) {
      const before = this.dealtOfClause[clause]!;
      const size = this.clauseSizes[clause]!;
      this.dealtOfClause[clause] = before + by;
      if (before === 0 || before === size) this.halfDealt++;
      if (before + by === 0 || before + by === size) this.halfDealt--;
    }
  }

  width(): number {
    let width = this.growth[Math.min(this.halfDealt, MOST_CLAUSES_WEIGHED)]!;
    for (let i = 0; i < this.demands.length; i++) {
      const { holder, allowed, need } = this.demands[i]!;
      const dealt = this.dealtOfDemand[i]!;
      if (holder !== this.envelope)
        width *= 1 + Math.min(dealt, allowed.length - dealt, need, allowed.length - need);
    }
    return width;
  }
}

/** The best place for `card` among `others`. */
function bestPlace(cut: Cut, others: readonly number[], card: number): number {
  const before: number[] = [];
  const after: number[] = [];
  for (let place = 0; place <= others.length; place++) {
    before.push((before.at(-1) ?? 0) + cut.width());
    cut.move(card, 1);
    after.push(cut.width());
    cut.move(card, -1);
    if (place < others.length) cut.move(others[place]!, 1);
  }
  for (const other of others) cut.move(other, -1);
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let place = others.length, rest = 0; place >= 0; place--) {
    rest += after[place]!;
    if (before[place]! + rest < least) [best, least] = [place, before[place]! + rest];
  }
  return best;
}

function totalWidth(cut: Cut, order: readonly number[]): number {
  let total = 0;
  for (const card of order) {
    cut.move(card, 1);
    total += cut.width();
  }
  for (const card of order) cut.move(card, -1);
  return total;
}

/** The unplaced cards, in a good order for dealing. */
export function* chooseOrder(
  demands: readonly Demand[],
  cardCount: number,
  envelope: number,
  meter: Meter,
): Task<number[]> {
  const cut = new Cut(demands, cardCount, envelope);
  const order = cut.demandsOf
    .map((_, card) => card)
    .filter((card) => cut.demandsOf[card]!.length > 0);
  let before = Number.POSITIVE_INFINITY;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const total = totalWidth(cut, order);
    const worthAPass = total > WIDTH_WORTH_A_MOVE * order.length ** 2 && total < 0.9 * before;
    if (!worthAPass) break;
    before = total;
    for (const card of [...order]) {
      order.splice(order.indexOf(card), 1);
      order.splice(bestPlace(cut, order, card), 0, card);
      meter.work += order.length * (1 + (cut.clausesOf[card]!.length >> 2));
      yield;
    }
  }
  return order;
}
