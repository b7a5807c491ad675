// A set of tens of millions of positions in four bytes each: a 20-bit print of the position, and
// the 12-bit number of the chunk that first reached it. Sweeping that chunk again recovers the
// turns, and exposes a print that matched by chance. A full bucket drops the newcomer, which has
// the longest sequence; so the entries of the first chunks never depend on later ones.
import type { Sweep } from './sweep';

export const MOST_CHUNKS = 4096;
/** A print of zero would look like a free slot, so those few positions are left out. */
const PRINT_MASK = ~4095;
export const BUCKET = 4;
/** Buckets are fetched in groups of this many before they are used, so that the waits overlap. */
const GROUP = 256;

export class PrintTable {
  readonly slots: Int32Array;
  /** Written only so that the reads which warm the cache are not optimised away. */
  fetched = 0;
  private readonly group = new Int32Array(GROUP);

  constructor(slots: Int32Array) {
    this.slots = slots;
  }

  add(sweep: Sweep, chunk: number): void {
    const { slots, group } = this;
    const { prints, count } = sweep;
    const mask = PRINT_MASK;
    for (let first = 0; first < count; first += GROUP) {
      const size = this.fetch(sweep, first);
      for (let n = 0; n < size; n++) {
        const print = prints[first + n]! & mask;
        const at = group[n]!;
        const a = slots[at]!;
        const b = slots[at + 1]!;
        const c = slots[at + 2]!;
        if (print === 0 || (a & mask) === print || (b & mask) === print || (c & mask) === print)
          continue;
        // Counted without branches, which the processor could not predict.
        const taken = ((a | (0 - a)) >>> 31) + ((b | (0 - b)) >>> 31) + ((c | (0 - c)) >>> 31);
        if (slots[at + 3] === 0) slots[at + taken] = print | chunk;
      }
    }
  }

  /** The entries of the sweep whose prints are in the table, each with the chunk stored there. */
  find(sweep: Sweep): { entry: number; chunk: number }[] {
    const { slots, group } = this;
    const { prints, count } = sweep;
    const mask = PRINT_MASK;
    const found = [];
    for (let first = 0; first < count; first += GROUP) {
      const size = this.fetch(sweep, first);
      for (let n = 0; n < size; n++) {
        const print = prints[first + n]! & mask;
        const at = group[n]!;
        let slot = at + 3;
        if ((slots[at + 2]! & mask) === print) slot = at + 2;
        if ((slots[at + 1]! & mask) === print) slot = at + 1;
        if ((slots[at]! & mask) === print) slot = at;
        if ((slots[slot]! & mask) === print && print !== 0) {
          found.push({ entry: first + n, chunk: slots[slot]! ^ print });
        }
      }
    }
    return found;
  }

  private fetch({ places, count }: Sweep, first: number): number {
    const { slots, group } = this;
    const scale = slots.length / BUCKET / 2 ** 31;
    const size = Math.min(GROUP, count - first);
    for (let n = 0; n < size; n++) group[n] = (places[first + n]! * scale) << 2;
    let fetched = 0;
    for (let n = 0; n < size; n++) fetched ^= slots[group[n]!]!;
    this.fetched = fetched;
    return size;
  }
}
