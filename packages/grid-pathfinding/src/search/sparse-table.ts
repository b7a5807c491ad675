const GOLDEN_RATIO = 0x9e3779b1;
const STRIDE = 3;

/**
 * Two whole numbers for each key that has been asked for, so that memory follows the search and not
 * the map. It is a hash table with linear probing.
 */
export class SparseTable {
  /** The key plus one (0 is a free slot), then its two values, which start at 0. */
  values = new Int32Array(64 * STRIDE);
  private shift = 26;
  private used = 0;

  /** The index in `values` of the key's first value. It holds until the next new key. */
  slot(key: number): number {
    const index = this.probe(key);
    if (this.values[index] !== 0) return index + 1;
    if (this.used * 2 * STRIDE >= this.values.length) {
      this.grow();
      return this.slot(key);
    }
    this.used++;
    this.values[index] = key + 1;
    return index + 1;
  }

  /** The key's first value, without adding the key. */
  peek(key: number): number {
    return this.values[this.probe(key) + 1]!;
  }

  private probe(key: number): number {
    const { values } = this;
    let index = (Math.imul(key, GOLDEN_RATIO) >>> this.shift) * STRIDE;
    while (values[index] !== 0 && values[index] !== key + 1) {
      index += STRIDE;
      if (index === values.length) index = 0;
    }
    return index;
  }

  private grow(): void {
    const old = this.values;
    const values = new Int32Array(old.length * 2);
    this.values = values;
    this.shift--;
    for (let from = 0; from < old.length; from += STRIDE) {
      if (old[from] === 0) continue;
      const to = this.probe(old[from]! - 1);
      for (let field = 0; field < STRIDE; field++) values[to + field] = old[from + field]!;
    }
  }
}
