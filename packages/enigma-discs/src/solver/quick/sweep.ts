// The hot loop of the quick search. It lists the products of an eight-turn opening and some further
// turns that leave five chosen bones at home. Those positions form a subgroup with one 55,440th of
// all positions, so two lists of them meet that much sooner than two lists of any positions.
import { BONES, solved } from '../../puzzle/state';
import { type DiscIndex, FIRST_BONE, POINTS, pointRange, type Task, toPoints } from '../points';
import { buildWordList, listBytes, VALUES, type WordList } from '../word-list';
import { discBefore, WordWalk, wordAt } from '../word-walk';

export const OPENING_LENGTH = 8;
/** No symmetry of the puzzle maps this set to itself, so each gives the search a fresh chance. */
const HOME_BONES = [0, 1, 2, 7, 9];
/** With nine stones, these tell the positions of the subgroup apart: parity settles the rest. */
const KEY_BONES = [3, 4, 6, 8];
const KEYS = 13;
const BUCKETS = BONES ** 5;
/** Further positions of a sweep are dropped, which costs a chance and no more. */
const CAPACITY = 2 ** 16;

export const OPENINGS_BYTES: number = /* @__PURE__ */ listBytes(OPENING_LENGTH, BUCKETS);
export const SWEEP_BYTES = 16 * CAPACITY;
/** The points that a sweep follows. */
export const SWEPT_POINTS: readonly number[] = [
  .../* @__PURE__ */ pointRange(0, 9, 3),
  .../* @__PURE__ */ [...KEY_BONES, ...HOME_BONES].map((bone) => FIRST_BONE + bone),
];

/** The openings that end on one disc, sorted by where they take the chosen bones. */
export function buildOpenings(lastDisc: DiscIndex): Task<WordList> {
  const points = pointRange(FIRST_BONE, BONES);
  const weights = new Int32Array(POINTS * VALUES);
  points.forEach((point, place) => {
    HOME_BONES.forEach((bone, digit) => {
      weights[point * VALUES + bone] = place * BONES ** digit;
    });
  });
  return buildWordList({
    pattern: toPoints(solved).map((point) => point % FIRST_BONE),
    length: OPENING_LENGTH,
    lastDisc,
    width: POINTS,
    sorting: { points, weights, buckets: BUCKETS },
  });
}

/** A run of consecutive sequences to play after the openings. */
export interface Stretch {
  readonly length: number;
  /** The disc on which the openings end. The sequences start on the other. */
  readonly openingDisc: DiscIndex;
  readonly first: number;
  readonly count: number;
}

/** The most sequences in a stretch. */
export const STRETCH = 3125;

/** Holds the positions of one stretch, each as two independent hashes. */
export class Sweep {
  readonly places = new Int32Array(CAPACITY);
  readonly prints = new Int32Array(CAPACITY);
  count = 0;
  private readonly rows = new Int32Array(CAPACITY);
  private readonly offsets = new Int32Array(CAPACITY);
  private readonly walk = new WordWalk(SWEPT_POINTS.length);
  private readonly sources = new Uint8Array(STRETCH * KEYS);
  private readonly buckets = new Int32Array(STRETCH);
  private readonly openings: readonly WordList[];

  constructor(openings: readonly WordList[]) {
    this.openings = openings;
  }

  /** `points` are the sources of `SWEPT_POINTS` under whatever follows the stretch's turns. */
  run(stretch: Stretch, points: ArrayLike<number>): void {
    const { length, openingDisc, first, count } = stretch;
    this.walk.start(points, length, discBefore(openingDisc, length), first);
    // Three short loops let the processor wait for many parts of memory at once; one would not.
    this.walkOn(count);
    this.findRows(this.openings[openingDisc]!.starts, count);
    this.hashRows(this.openings[openingDisc]!.rows);
  }

  /** The turns of an entry, if `stretch` was the last to be run. */
  word({ length, openingDisc, first }: Stretch, entry: number): number[] {
    const opening = this.openings[openingDisc]!.words[this.rows[entry]!]!;
    return [
      ...wordAt(opening, OPENING_LENGTH, openingDisc),
      ...wordAt(first + this.offsets[entry]!, length, discBefore(openingDisc, length)),
    ];
  }

  private walkOn(count: number): void {
    const { walk, sources, buckets } = this;
    const from = walk.sources;
    for (let offset = 0; offset < count; offset++, walk.next()) {
      for (let key = 0; key < KEYS; key++) sources[offset * KEYS + key] = from[key]!;
      let bucket = 0;
      for (let at = KEYS + 4; at >= KEYS; at--) bucket = bucket * BONES + from[at]! - FIRST_BONE;
      buckets[offset] = bucket;
    }
  }

  private findRows(starts: Int32Array, count: number): void {
    const { rows, offsets, buckets } = this;
    let entry = 0;
    for (let offset = 0; offset < count; offset++) {
      const bucket = buckets[offset]!;
      const end = Math.min(starts[bucket + 1]!, starts[bucket]! + CAPACITY - entry);
      for (let row = starts[bucket]!; row < end; row++, entry++) {
        rows[entry] = row;
        offsets[entry] = offset;
      }
    }
    this.count = entry;
  }

  private hashRows(values: Uint8Array): void {
    const { rows, offsets, places, prints, sources: from, count } = this;
    for (let entry = 0; entry < count; entry++) {
      const at = Math.imul(rows[entry]!, POINTS);
      const key = Math.imul(offsets[entry]!, KEYS);
      // biome-ignore format: a table of shifts
      const low = values[at + from[key]!]! | (values[at + from[key + 1]!]! << 5) |
        (values[at + from[key + 2]!]! << 10) | (values[at + from[key + 3]!]! << 15) |
        (values[at + from[key + 4]!]! << 20) | (values[at + from[key + 5]!]! << 25);
      // biome-ignore format: a table of shifts
      const high = values[at + from[key + 6]!]! | (values[at + from[key + 7]!]! << 5) |
        (values[at + from[key + 8]!]! << 10) | (values[at + from[key + 9]!]! << 15) |
        (values[at + from[key + 10]!]! << 19) | (values[at + from[key + 11]!]! << 23) |
        (values[at + from[key + 12]!]! << 27);
      const mixed = Math.imul(low, 0x9e3779b1);
      const place = Math.imul(mixed ^ (mixed >>> 15) ^ high, 0x85ebca6b);
      places[entry] = (place ^ (place >>> 16)) >>> 1;
      prints[entry] = Math.imul(place ^ (place >>> 13) ^ low, 0xc2b2ae35);
    }
  }
}
