/**
 * The cells that a watched search has expanded. A search may expand a cell again with another
 * heading; the repeats are sifted out only when someone looks, and each entry only once.
 */
export class VisitedCells {
  private unsifted: number[] = [];
  private readonly inOrder: number[] = [];
  private readonly known = new Set<number>();

  add(cell: number): void {
    this.unsifted.push(cell);
  }

  has(cell: number): boolean {
    this.sift();
    return this.known.has(cell);
  }

  /** Each cell once and in order, leaving out the first `count`. */
  after(count: number): number[] {
    this.sift();
    return this.inOrder.slice(count);
  }

  private sift(): void {
    if (this.unsifted.length === 0) return;
    const { known, inOrder } = this;
    for (const cell of this.unsifted) {
      if (known.add(cell).size > inOrder.length) inOrder.push(cell);
    }
    this.unsifted = [];
  }
}
