// Nearly every key that is looked up is absent, so a filter small enough for the processor's cache
// answers first. Short sequences cluster, and one batch may be a hundred times another: the index
// is therefore sized for each batch.
import type { Batch } from './half';

const NONE = -1;

function filterBits(key: number): number {
  return (1 << key) | (1 << (key >>> 5)) | (1 << (key >>> 10));
}

/** Finds the entries of a batch by their keys. */
export class KeyIndex {
  private readonly batch: Batch;
  private readonly filter: Int32Array;
  private readonly firsts: Int32Array;
  private readonly nexts: Int32Array;
  private shift = 0;

  /** The batch's capacity is a power of two. */
  constructor(batch: Batch) {
    this.batch = batch;
    this.filter = new Int32Array(batch.keys.length / 2);
    this.firsts = new Int32Array(batch.keys.length / 2);
    this.nexts = new Int32Array(batch.keys.length);
  }

  rebuild(): void {
    const { filter, firsts, nexts } = this;
    const { keys, count } = this.batch;
    const shift = Math.clz32(Math.max(4, count) - 1) + 1;
    this.shift = shift;
    filter.fill(0, 0, 1 << (32 - shift));
    firsts.fill(NONE, 0, 1 << (32 - shift));
    for (let entry = 0; entry < count; entry++) {
      const key = keys[entry]!;
      const slot = key >>> shift;
      filter[slot]! |= filterBits(key);
      nexts[entry] = firsts[slot]!;
      firsts[slot] = entry;
    }
  }

  /** Offers each pair of entries with equal keys to `accept`, until that returns true. */
  match(other: Batch, accept: (own: number, theirs: number) => boolean): boolean {
    const { filter, firsts, nexts, shift } = this;
    const own = this.batch.keys;
    const { keys, count } = other;
    for (let n = 0; n < count; n++) {
      const key = keys[n]!;
      const bits = filterBits(key);
      if ((filter[key >>> shift]! & bits) !== bits) continue;
      for (let entry = firsts[key >>> shift]!; entry !== NONE; entry = nexts[entry]!) {
        if (own[entry] === key && accept(entry, n)) return true;
      }
    }
    return false;
  }
}
