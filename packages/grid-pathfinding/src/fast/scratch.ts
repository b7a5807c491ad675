import { doubled } from '../search/heap';
import { BucketQueue } from './bucket-queue';

/** Buckets for the cost of the cheapest step. */
export const BUCKETS_PER_STEP = 16;
/** Costs, counted in cheapest steps, that differ by less than this are equal. */
export const SLACK = 1e-7;

const LAST_STAMP = 2 ** 30 - 2;

/**
 * The memory of a fast search, used again by the next. Each node has 16 bytes side by side: its
 * cost at `costs[2n]`, its stamp at `marks[4n + 2]` and its parent at `marks[4n + 3]`. A node counts
 * only if it bears the current stamp (plus one, once expanded), so nothing is ever cleared.
 */
export class Scratch {
  readonly costs: Float64Array;
  readonly marks: Int32Array;
  readonly queue: BucketQueue;
  stamp = 0;
  /** The spots of the path found, from the goal back. */
  route = new Int32Array(64);

  /** No move raises the cost plus the estimate by more than `greatestRise` cheapest steps. */
  constructor(nodes: number, greatestRise: number) {
    this.costs = new Float64Array(nodes * 2);
    this.marks = new Int32Array(this.costs.buffer);
    this.queue = new BucketQueue(greatestRise * BUCKETS_PER_STEP);
  }

  /** Forgets the last search. `estimate` is that of the new start. */
  begin(estimate: number): void {
    if (this.stamp === LAST_STAMP) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    this.stamp += 2;
    this.queue.reset((estimate * BUCKETS_PER_STEP) | 0);
  }

  setRoute(index: number, spot: number): void {
    if (index === this.route.length) this.route = doubled(this.route);
    this.route[index] = spot;
  }
}
