// A set of tens of millions of positions in four bytes each: a 20-bit print of the position, and
// the 12-bit number of the chunk that first reached it. Sweeping that chunk again recovers the
// turns, and exposes a print that matched by chance. A full bucket drops the newcomer, which has
// the longest sequence; so the entries of the first chunks never depend on later ones.
import type { Sweep } from './sweep';

const CHUNK_BITS = 12;
export const MOST_CHUNKS = 2 ** CHUNK_BITS;
export const BUCKET = 4;
/** Buckets are fetched in groups of this many before they are used, so that the waits overlap. */
const GROUP = 128;

/** The print in its place in an entry. It is never zero, which marks a free slot. */
function printOf(hash: number): number {
  return hash & -MOST_CHUNKS || MOST_CHUNKS;
}

export class PrintTable {
  readonly slots: Int32Array;
  private readonly group = new Int32Array(GROUP);
  private readonly fetched = new Int32Array(GROUP);

  constructor(slots: Int32Array) {
    this.slots = slots;
  }

  add(sweep: Sweep, chunk: number): void {
    const { slots, group } = this;
    const { prints, count } = sweep;
    for (let first = 0; first < count; first += GROUP) {
      const size = this.fetch(sweep, first);
      for (let n = 0; n < size; n++) {
        const print = printOf(prints[first + n]!);
        for (let slot = group[n]!, end = slot + BUCKET; slot < end; slot++) {
          const entry = slots[slot]!;
          if (entry === 0) slots[slot] = print | chunk;
          if (entry === 0 || (entry & -MOST_CHUNKS) === print) break;
        }
      }
    }
  }

  /** The entries of the sweep whose prints are in the table, each with the chunk stored there. */
  find(sweep: Sweep): { entry: number; chunk: number }[] {
    const { slots, group } = this;
    const { prints, count } = sweep;
    const found = [];
    for (let first = 0; first < count; first += GROUP) {
      const size = this.fetch(sweep, first);
      for (let n = 0; n < size; n++) {
        const print = printOf(prints[first + n]!);
        for (let slot = group[n]!, end = slot + BUCKET; slot < end; slot++) {
          const chunk = slots[slot]! ^ print;
          if (chunk >>> CHUNK_BITS === 0) found.push({ entry: first + n, chunk });
        }
      }
    }
    return found;
  }

  private fetch({ places, count }: Sweep, first: number): number {
    const { slots, group, fetched } = this;
    const buckets = (slots.length / BUCKET) | 0;
    const size = Math.min(GROUP, count - first);
    for (let n = 0; n < size; n++) group[n] = (places[first + n]! % buckets) * BUCKET;
    for (let n = 0; n < size; n++) fetched[n] = slots[group[n]!]!;
    return size;
  }
}
