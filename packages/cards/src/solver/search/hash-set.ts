import type { Memory } from './memory';

/** A set of 32-bit hashes. Two positions can share one, so it serves no proof. */
export class HashSet {
  private slots: Int32Array = new Int32Array(0);
  private size = 0;

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  /** Makes room for `more` hashes, if the memory allows. */
  reserve(memory: Memory, more: number): boolean {
    const old = this.slots;
    const wanted = 2 * (this.size + more);
    if (wanted <= old.length) return true;
    const slots = memory.replace(old, Math.max(2048, 2 ** Math.ceil(Math.log2(2 * wanted))));
    if (!slots) return false;
    this.slots = slots;
    this.size = 0;
    for (let i = 0; i < old.length; i++) if (old[i] !== 0) this.add(old[i]!);
    return true;
  }

  /** Returns whether the hash is new. */
  add(hash: number): boolean {
    const { slots } = this;
    const key = hash || 1;
    const mask = slots.length - 1;
    let at = key & mask;
    for (; slots[at] !== 0; at = (at + 1) & mask) if (slots[at] === key) return false;
    slots[at] = key;
    this.size++;
    return true;
  }
}
