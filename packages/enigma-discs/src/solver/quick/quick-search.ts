// Finds short solutions, though not provably the shortest. It plays turns before and after the
// position g, and looks the products up: if `before · g · after` equals the table's `near`, then
// `after · near⁻¹ · before` solves g. Each way to share the turns between the two ends is a
// further chance at the same length.
import { invertWord, sourcesOf, type Task, type Word } from '../points';
import { countWords, wordAt } from '../word-walk';
import type { Disguise } from './disguises';
import { listStretches, type TableView } from './near-table';
import { OPENING_LENGTH, type Stretch, SWEPT_POINTS, Sweep } from './sweep';

/** A sweep costs about as much as this many positions before it yields any. */
const SWEEP_WORK = 20;
/** Where folding turns cancel, the parts of a solution merge. A greater saving is too rare. */
const LIKELY_SAVING = 2;

/** Receives the solutions. */
export interface Incumbent {
  /** The length to beat. */
  readonly length: number;
  /** Takes a sequence that solves the position unless two prints matched by chance. */
  offer(word: Word): void;
}

/** A last turn of the upper disc would fold away, so these end on the lower. */
function* listWords(length: number): Generator<Word> {
  for (let number = 0; number < countWords(length); number++) yield wordAt(number, length, 1);
}

export class QuickSearch {
  private readonly view: TableView;
  private readonly disguises: readonly Disguise[];
  private readonly incumbent: Incumbent;
  private readonly probes: Sweep;
  private readonly replay: Sweep;

  constructor(view: TableView, disguises: readonly Disguise[], incumbent: Incumbent) {
    this.view = view;
    this.disguises = disguises;
    this.incumbent = incumbent;
    this.probes = new Sweep(view.table.openings!);
    this.replay = new Sweep(view.table.openings!);
  }

  /** Tries ever longer sequences, without end. */
  *run(): Task<never> {
    for (let turns = 1; ; turns++) {
      for (let length = turns; length > 0; length--) {
        for (const after of listWords(turns - length)) {
          const sources = sourcesOf(after, SWEPT_POINTS);
          for (const disguise of this.disguises) {
            const points = sources.map((point) => disguise.points[point]!);
            for (const stretch of listStretches(length)) {
              this.probes.run(stretch, points);
              yield SWEEP_WORK + this.probes.count + this.followUp(stretch, after, disguise);
            }
          }
        }
      }
    }
  }

  /** Offers the solutions that the last sweep has met, and returns the work that this took. */
  private followUp(stretch: Stretch, after: Word, disguise: Disguise): number {
    const { probes, replay, incumbent } = this;
    const { table, chunks } = this.view;
    let work = 0;
    for (const { entry, chunk } of table.prints.find(probes)) {
      if (chunk >= chunks) continue;
      const length = after.length + table.lengthOf(chunk) + OPENING_LENGTH + stretch.length;
      if (length - LIKELY_SAVING >= incumbent.length) continue;
      const stored = table.stretches[chunk]!;
      replay.run(stored, SWEPT_POINTS);
      work += replay.count;
      const twin = replay.prints.subarray(0, replay.count).indexOf(probes.prints[entry]!);
      if (twin < 0) continue;
      const near = replay.word(stored, twin);
      const probe = probes.word(stretch, entry);
      const back = invertWord([...near.turns, ...near.last]);
      incumbent.offer(disguise.translate([...after, ...probe.last, ...back, ...probe.turns]));
    }
    return work;
  }
}
