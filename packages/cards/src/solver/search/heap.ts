import type { Memory } from './memory';

/** A binary heap of nodes. The lowest priority comes out first, and of equals the newest. */
export class Heap {
  size = 0;
  /** A priority and a node for each entry. */
  private entries: Int32Array = new Int32Array(0);

  /** Makes room for `more` entries, if the memory allows. */
  reserve(memory: Memory, more: number): boolean {
    const entries = memory.grow(this.entries, 2 * (this.size + more));
    if (entries) this.entries = entries;
    return entries !== undefined;
  }

  push(priority: number, node: number): void {
    const { entries } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (entries[2 * parent]! < priority) break;
      entries[2 * at] = entries[2 * parent]!;
      entries[2 * at + 1] = entries[2 * parent + 1]!;
      at = parent;
    }
    entries[2 * at] = priority;
    entries[2 * at + 1] = node;
  }

  pop(): number {
    const { entries } = this;
    const best = entries[1]!;
    const size = --this.size;
    const priority = entries[2 * size]!;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && entries[2 * child + 2]! < entries[2 * child]!) child++;
      if (entries[2 * child]! > priority) break;
      entries[2 * at] = entries[2 * child]!;
      entries[2 * at + 1] = entries[2 * child + 1]!;
      at = child;
    }
    entries[2 * at] = priority;
    entries[2 * at + 1] = entries[2 * size + 1]!;
    return best;
  }
}
