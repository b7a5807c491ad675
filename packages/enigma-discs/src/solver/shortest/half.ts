// The hot loop of the search for a shortest solution. A half is a head from a sorted list, a tail,
// and a last rotation of the middle disc. For each tail the loop reads the fitting heads through
// the tail's permutation, and writes down a 32-bit key of each position reached.
import { type DiscIndex, FIRST_BONE, POINTS, pointRange, rotation, sourcesOf } from '../points';
import type { WordList } from '../word-list';
import { countWords, discBefore, WordWalk, wordAt } from '../word-walk';
import type { Markers } from './meetings';

/** Nine stones and ten bones tell what the last of each is. */
const STONE_KEYS = 9;
const BONE_KEYS = 10;
const ROTATIONS = 6;
/** A tail costs about as much as this many positions. */
const TAIL_WORK = 4;

/** Positions reached, and how. */
export class Batch {
  readonly keys: Int32Array;
  readonly rows: Int32Array;
  readonly tails: Int32Array;
  count = 0;

  constructor(capacity: number) {
    this.keys = new Int32Array(capacity);
    this.rows = new Int32Array(capacity);
    this.tails = new Int32Array(capacity);
  }

  get full(): boolean {
    return this.count === this.keys.length;
  }
}

export interface HalfPlan {
  readonly heads: WordList;
  readonly headLength: number;
  readonly tailLength: number;
  readonly middleDisc: DiscIndex;
  readonly markers: Markers;
  /** The width of the heads' rows. With the stones alone, the keys leave out the bones. */
  readonly width: number;
}

/** Lists the halves of one length that end in a given placement of the marked pieces. */
export class Half {
  private readonly plan: HalfPlan;
  private readonly keyPoints: readonly number[];
  private readonly walk: WordWalk;
  private readonly tailsPerRotation: number;
  private points: readonly number[] = [];
  private tail = -1;
  private row = 0;
  private end = 0;
  done = false;

  constructor(plan: HalfPlan) {
    const bones = plan.width === POINTS ? pointRange(FIRST_BONE, BONE_KEYS) : [];
    this.plan = plan;
    this.keyPoints = [...pointRange(0, STONE_KEYS, 3), ...bones];
    this.walk = new WordWalk(this.keyPoints.length + plan.markers.groups.length);
    this.tailsPerRotation = countWords(plan.tailLength) | 0;
  }

  start(meeting: readonly number[]): void {
    this.points = [...this.keyPoints, ...meeting];
    this.tail = -1;
    this.row = 0;
    this.end = 0;
    this.done = false;
  }

  /** Adds to the batch until that is full, the halves run out or `limit` units of work are done. */
  collect(batch: Batch, limit: number): number {
    let work = 0;
    while (work < limit && !batch.full && !this.done) {
      if (this.row === this.end) {
        this.nextTail();
        work += TAIL_WORK;
      }
      const count = Math.min(this.end - this.row, batch.keys.length - batch.count);
      if (count === 0) continue;
      this.writeStoneKeys(batch, count);
      if (this.plan.width === POINTS) this.mixBoneKeys(batch, count);
      this.row += count;
      batch.count += count;
      work += count;
    }
    return work;
  }

  /** The turns of an entry of a batch. */
  word(batch: Batch, entry: number): number[] {
    const { heads, headLength, tailLength, middleDisc } = this.plan;
    const tail = batch.tails[entry]!;
    const head = heads.words[batch.rows[entry]!]!;
    return [
      ...wordAt(head, headLength, discBefore(middleDisc, tailLength + 1)),
      ...wordAt(tail % this.tailsPerRotation, tailLength, discBefore(middleDisc, 1)),
      ...rotation(middleDisc, Math.floor(tail / this.tailsPerRotation)),
    ];
  }

  private nextTail(): void {
    const { walk, tailsPerRotation } = this;
    const { heads, markers, tailLength, middleDisc } = this.plan;
    const tail = ++this.tail;
    if (tail % tailsPerRotation !== 0) walk.next();
    else if (tail < ROTATIONS * tailsPerRotation) {
      const points = sourcesOf(rotation(middleDisc, (tail / tailsPerRotation) | 0), this.points);
      walk.start(points, tailLength, discBefore(middleDisc, 1));
    } else {
      this.done = true;
      return;
    }
    const { groups, weights, sorting } = markers;
    const first = this.keyPoints.length;
    let sum = 0;
    for (let n = 0; n < groups.length; n++) {
      sum += weights[groups[n]! * POINTS + walk.sources[first + n]!]!;
    }
    const bucket = sum % sorting.buckets;
    this.row = heads.starts[bucket]!;
    this.end = heads.starts[bucket + 1]!;
  }

  private writeStoneKeys(batch: Batch, count: number): void {
    const { keys, rows, tails } = batch;
    const { tail } = this;
    const { width } = this.plan;
    const values = this.plan.heads.rows;
    const from = this.walk.sources;
    // biome-ignore format: a table of offsets
    const a = from[0]!, b = from[1]!, c = from[2]!, d = from[3]!, e = from[4]!,
      f = from[5]!, g = from[6]!, h = from[7]!, i = from[8]!;
    for (let n = batch.count, end = n + count, row = this.row; n < end; n++, row++) {
      const at = Math.imul(row, width);
      // biome-ignore format: a table of shifts
      const low = values[at + a]! | (values[at + b]! << 5) | (values[at + c]! << 10) |
        (values[at + d]! << 15) | (values[at + e]! << 20) | (values[at + f]! << 25);
      const high = values[at + g]! | (values[at + h]! << 5) | (values[at + i]! << 10);
      const hash = Math.imul(low, 0x9e3779b1);
      keys[n] = Math.imul(hash ^ (hash >>> 15) ^ high, 0x85ebca6b);
      rows[n] = row;
      tails[n] = tail;
    }
  }

  private mixBoneKeys(batch: Batch, count: number): void {
    const { keys } = batch;
    const values = this.plan.heads.rows;
    const from = this.walk.sources;
    for (let n = batch.count, end = n + count, at = this.row * POINTS; n < end; n++, at += POINTS) {
      let bones = 0;
      for (let key = STONE_KEYS; key < STONE_KEYS + BONE_KEYS; key++) {
        bones = (Math.imul(bones, 11) + values[at + from[key]!]!) | 0;
      }
      keys[n] = Math.imul(keys[n]! ^ (keys[n]! >>> 15) ^ bones, 0xc2b2ae35);
    }
  }
}
