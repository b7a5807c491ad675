import type { CardSet, Claim } from './claims';
import type { ReasonRule } from './reasons/types';
import type { Seating } from './seating';
import type { CardTable, NotebookMark } from './types';

export const YES = 1;
export const NO = -1;
export const UNKNOWN = 0;

/** Why a cell was marked. */
export interface Cause {
  readonly rule: ReasonRule;
  readonly events: readonly number[];
  /** The cells that it rests on. */
  readonly premises: readonly number[];
  /** About how many steps it takes to explain. Always more than for any premise. */
  readonly cost: number;
  /** With `supposition-fails`: the sheet on which the opposite mark led to a clash. */
  readonly trial?: Sheet;
}

const NONE: readonly number[] = [];

/** The marks of a notebook, with their causes. A cell is `card * width + holder`. */
export class Sheet {
  readonly width: number;
  marks: number[];
  causes: (Cause | undefined)[];
  /** The sets that may still say something. */
  sets: CardSet[] = [];
  /** The first attempt to give a cell the opposite of its mark. */
  clash: { readonly cell: number; readonly cause: Cause } | undefined;

  constructor(readonly seating: Seating) {
    this.width = seating.holders.length;
    this.marks = new Array<number>(seating.cards.length * this.width).fill(UNKNOWN);
    this.causes = new Array<Cause | undefined>(this.marks.length).fill(undefined);
    const faceUp = this.because('face-up');
    for (const card of seating.faceUp) {
      for (let holder = 0; holder < this.width; holder++)
        this.write(this.cell(card, holder), NO, faceUp);
    }
  }

  cell(card: number, holder: number): number {
    return card * this.width + holder;
  }

  at(card: number, holder: number): number {
    return this.marks[card * this.width + holder]!;
  }

  /** Who is marked as holding a card, or -1. */
  holderOf(card: number): number {
    for (let holder = 0; holder < this.width; holder++)
      if (this.at(card, holder) === YES) return holder;
    return -1;
  }

  /** For each category, the card marked as in the envelope, if there is one. */
  solution(): (number | undefined)[] {
    const { categories, envelope } = this.seating;
    return categories.map((cards) => cards.find((card) => this.at(card, envelope) === YES));
  }

  because(
    rule: ReasonRule,
    premises: readonly number[] = NONE,
    events: readonly number[] = NONE,
  ): Cause {
    let cost = 1;
    for (const cell of premises) cost += this.causes[cell]!.cost;
    return { rule, events, premises, cost };
  }

  /** Marks a cell. Of two causes for one mark, it keeps the one that is shorter to explain. */
  write(cell: number, mark: number, cause: Cause): void {
    const old = this.marks[cell];
    if (old === -mark) this.clash ??= { cell, cause };
    else if (old === UNKNOWN || cause.cost < this.causes[cell]!.cost) {
      this.marks[cell] = mark;
      this.causes[cell] = cause;
    }
  }

  /** Writes down what an event says outright, and draws no conclusions. */
  enter({ event, givens, sets }: Claim): void {
    for (const { rule, holder, cards, held } of givens) {
      const cause = this.because(rule, NONE, [event]);
      for (const card of cards) this.write(this.cell(card, holder), held ? YES : NO, cause);
    }
    for (const set of sets) this.sets.push(set);
  }

  copy(): Sheet {
    const copy = new Sheet(this.seating);
    copy.marks = [...this.marks];
    copy.causes = [...this.causes];
    copy.sets = [...this.sets];
    copy.clash = this.clash;
    return copy;
  }
}

/** A table by name. Its keys are all own properties, so that `__proto__` is a name like any other. */
export function tabulate<T>(
  { cards, holders }: Seating,
  valueAt: (cell: number) => T,
): CardTable<T> {
  const blank = Object.fromEntries(holders.map((holder) => [holder, valueAt(0)]));
  let cell = 0;
  return Object.fromEntries(
    cards.map((card) => {
      const row = { ...blank };
      for (const holder of holders) row[holder] = valueAt(cell++);
      return [card, row];
    }),
  );
}

export function marksOf({ seating, marks }: Sheet): CardTable<NotebookMark> {
  return tabulate(seating, (cell) =>
    marks[cell] === YES ? 'yes' : marks[cell] === NO ? 'no' : 'unknown',
  );
}
