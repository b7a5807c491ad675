/** With more distinct costs than this, the bounds only widen: they stay true, but may be loose. */
const MOST_COUNTED = 256;

/** The least and the greatest cost among the open cells, kept up through edits without a scan. */
export class CostRange {
  min = Infinity;
  max = 0;
  private counts: Map<number, number> | undefined = new Map();

  add(cost: number, cells: number): void {
    if (cost === Infinity) return;
    this.min = Math.min(this.min, cost);
    this.max = Math.max(this.max, cost);
    this.counts?.set(cost, (this.counts.get(cost) ?? 0) + cells);
    if (this.counts && this.counts.size > MOST_COUNTED) this.counts = undefined;
  }

  remove(cost: number): void {
    const { counts } = this;
    if (cost === Infinity || !counts) return;
    const left = counts.get(cost)! - 1;
    counts.set(cost, left);
    if (left > 0) return;
    counts.delete(cost);
    this.min = Math.min(...counts.keys());
    this.max = Math.max(0, ...counts.keys());
  }
}
