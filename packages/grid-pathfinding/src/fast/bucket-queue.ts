import { doubled } from '../search/heap';

/**
 * A priority queue for whole keys that never fall far below, nor rise `span` above, the last one
 * taken. It is a ring of stacks with a bit for each, so pushing and popping take constant time.
 */
export class BucketQueue {
  /** The key of the item that was popped last. */
  key = 0;
  private size = 0;
  private readonly mask: number;
  private readonly heads: Int32Array;
  private readonly filled: Int32Array;
  /** Pairs of an item and the index of the next pair in its stack. Popped pairs are used again. */
  private pairs = new Int32Array(256);
  private used = 0;
  private free = -1;
  private highest = 0;

  constructor(span: number) {
    const buckets = 1 << (32 - Math.clz32(span + 64));
    this.mask = buckets - 1;
    this.heads = new Int32Array(buckets);
    this.filled = new Int32Array(buckets >> 5);
  }

  /** Empties the queue, whose keys then start at `key`. */
  reset(key: number): void {
    const { filled } = this;
    for (let word = this.key >> 5; word <= this.highest >> 5; word++) {
      filled[word & (filled.length - 1)] = 0;
    }
    this.key = key;
    this.highest = key;
    this.size = 0;
    this.used = 0;
    this.free = -1;
  }

  push(item: number, key: number): void {
    if (key > this.highest) this.highest = key;
    const bucket = Math.max(key, this.key) & this.mask;
    let pair = this.free;
    if (pair >= 0) {
      this.free = this.pairs[pair + 1]!;
    } else {
      pair = this.used;
      this.used += 2;
      if (pair === this.pairs.length) this.pairs = doubled(this.pairs);
    }
    const { pairs, heads, filled } = this;
    const word = filled[bucket >> 5]!;
    pairs[pair] = item;
    pairs[pair + 1] = heads[bucket]! | (((word >>> bucket) & 1) - 1);
    heads[bucket] = pair;
    filled[bucket >> 5] = word | (1 << bucket);
    this.size++;
  }

  /** The newest item with the least key, or -1. */
  pop(): number {
    if (this.size === 0) return -1;
    const { pairs, heads, filled, mask } = this;
    let { key } = this;
    let word = filled[(key & mask) >> 5]! >> key;
    while (word === 0) {
      key = (key | 31) + 1;
      word = filled[(key & mask) >> 5]!;
    }
    key += 31 - Math.clz32(word & -word);
    this.key = key;
    const bucket = key & mask;
    const pair = heads[bucket]!;
    const next = pairs[pair + 1]!;
    heads[bucket] = next;
    filled[bucket >> 5]! ^= (next >>> 31) << bucket;
    pairs[pair + 1] = this.free;
    this.free = pair;
    this.size--;
    return pairs[pair]!;
  }

  /** The items that wait, in no particular order. */
  items(): number[] {
    const items: number[] = [];
    for (let bucket = 0; bucket <= this.mask; bucket++) {
      if (((this.filled[bucket >> 5]! >>> bucket) & 1) === 0) continue;
      for (let pair = this.heads[bucket]!; pair >= 0; pair = this.pairs[pair + 1]!) {
        items.push(this.pairs[pair]!);
      }
    }
    return items;
  }
}
