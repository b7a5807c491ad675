// The hot loop of the quick search. It lists the products of an eight-turn opening and some further
// turns that leave the five bones of the lower rim there, in one chosen order. That is one 55,440th
// of all positions, so two such lists meet that much sooner than two lists of any positions.
import { BONES, solved } from '../../puzzle/state';
import { FIRST_BONE, POINTS, pointRange, rotation, type Task, toPoints } from '../points';
import { buildWordList, listBytes, VALUES, type WordList } from '../word-list';
import { discBefore, WordWalk, wordAt } from '../word-walk';
import { buildFolds, buildRenaming, UPPER } from './folding';

/** An opening starts on the lower disc, and so ends on the upper. */
export const OPENING_LENGTH = 8;
const CHOSEN_BONES = [6, 7, 8, 9, 10];
/** No mirror keeps this order, so each image of a position gives the search a fresh chance. */
const CHOSEN_PLACES = [7, 9, 6, 10, 8];
/** With nine stones, the bones in these places tell the positions apart. */
const KEY_PLACES = [0, 1, 2, 3, 4];
const STONE_KEYS = 9;
const KEYS = 14;
const CACHE_LINE = 64;
const BUCKETS = BONES ** 5;
/** Further positions of a sweep are dropped, which costs a chance and no more. */
const CAPACITY = 2 ** 16;

export const OPENINGS_BYTES: number = /* @__PURE__ */ listBytes(OPENING_LENGTH, BUCKETS);
export const SWEEP_BYTES = 12 * CAPACITY;
/** The points that a sweep follows. */
export const SWEPT_POINTS: readonly number[] = [
  .../* @__PURE__ */ pointRange(0, STONE_KEYS, 3),
  .../* @__PURE__ */ [...KEY_PLACES, ...CHOSEN_PLACES].map((place) => FIRST_BONE + place),
];

/** The openings, sorted by where they take the chosen bones. */
export function buildOpenings(): Task<WordList> {
  const points = pointRange(FIRST_BONE, BONES);
  const weights = new Int32Array(POINTS * VALUES);
  points.forEach((point, place) => {
    CHOSEN_BONES.forEach((bone, digit) => {
      weights[point * VALUES + bone] = place * BONES ** digit;
    });
  });
  return buildWordList({
    pattern: toPoints(solved).map((point) => point % FIRST_BONE),
    length: OPENING_LENGTH,
    lastDisc: UPPER,
    width: POINTS,
    sorting: { points, weights, buckets: BUCKETS },
  });
}

/** A run of consecutive sequences to play after the openings. */
export interface Stretch {
  readonly length: number;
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
  /** For each sequence of the stretch, the rows of the openings that suit it. */
  private readonly firsts = new Int32Array(STRETCH);
  private readonly ends = new Int32Array(STRETCH);
  /** Written only so that the reads which warm the cache are not optimised away. */
  private readonly fetched = new Int32Array(STRETCH);
  private readonly walk = new WordWalk(SWEPT_POINTS.length);
  private readonly sources = new Uint8Array(STRETCH * KEYS);
  private readonly buckets = new Int32Array(STRETCH);
  private readonly openings: WordList;
  private readonly stones = buildRenaming();
  private readonly folds = buildFolds();

  constructor(openings: WordList) {
    this.openings = openings;
  }

  /** `points` are the sources of `SWEPT_POINTS` under whatever follows the stretch's turns. */
  run(stretch: Stretch, points: ArrayLike<number>): void {
    const { length, first, count } = stretch;
    this.walk.start(points, length, discBefore(UPPER, length), first);
    // Three short loops let the processor wait for many parts of memory at once; one would not.
    this.walkOn(count);
    this.findRows(this.openings, count);
    this.hashRows(this.openings.rows, count);
  }

  /** The turns of an entry of the last stretch that was run, and the folding turn that ends it. */
  word({ length, first }: Stretch, entry: number): { turns: number[]; last: number[] } {
    const { firsts, ends } = this;
    let offset = 0;
    let rest = entry;
    for (; rest >= ends[offset]! - firsts[offset]!; offset++)
      rest -= ends[offset]! - firsts[offset]!;
    const opening = this.openings.words[firsts[offset]! + rest]!;
    const row = this.openings.rows.subarray((firsts[offset]! + rest) * POINTS);
    const bones = KEY_PLACES.map(
      (n) => row[this.sources[offset * KEYS + STONE_KEYS + n]!]! << (3 * n),
    );
    const fold = this.folds[bones.reduce((code, bone) => code | bone)]!;
    const turns = [
      ...rotation(UPPER, fold & 7),
      ...wordAt(opening, OPENING_LENGTH, UPPER),
      ...wordAt(first + offset, length, discBefore(UPPER, length)),
    ];
    return { turns, last: rotation(UPPER, (fold >> 3) & 7) };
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

  private findRows({ starts, rows }: WordList, count: number): void {
    const { buckets, firsts, ends, fetched } = this;
    for (let offset = 0; offset < count; offset++) {
      firsts[offset] = starts[buckets[offset]!]!;
      ends[offset] = starts[buckets[offset]! + 1]!;
    }
    const last = rows.length - 1;
    for (let offset = 0; offset < count; offset++) {
      const at = Math.imul(firsts[offset]!, POINTS);
      fetched[offset] = rows[Math.min(at, last)]! + rows[Math.min(at + CACHE_LINE, last)]!;
    }
  }

  private hashRows(values: Uint8Array, count: number): void {
    const { firsts, ends, places, prints, stones, folds, sources: from } = this;
    let entry = 0;
    for (let offset = 0, key = 0; offset < count; offset++, key += KEYS) {
      const end = Math.min(CAPACITY, entry + ends[offset]! - firsts[offset]!);
      if (end === entry) continue;
      // biome-ignore format: a table of offsets
      const a = from[key]!, b = from[key + 1]!, c = from[key + 2]!, d = from[key + 3]!,
        e = from[key + 4]!, f = from[key + 5]!, g = from[key + 6]!, h = from[key + 7]!,
        i = from[key + 8]!, j = from[key + 9]!, k = from[key + 10]!, l = from[key + 11]!,
        m = from[key + 12]!, n = from[key + 13]!;
      for (let at = Math.imul(firsts[offset]!, POINTS); entry < end; entry++, at += POINTS) {
        // biome-ignore format: a table of shifts
        const fold = folds[values[at + j]! | (values[at + k]! << 3) | (values[at + l]! << 6) |
          (values[at + m]! << 9) | (values[at + n]! << 12)]!;
        const turn = Math.imul(fold & 7, VALUES);
        // biome-ignore format: a table of shifts
        const upper = stones[turn + values[at + a]!]! | (stones[turn + values[at + b]!]! << 5) |
          (stones[turn + values[at + c]!]! << 10) | (stones[turn + values[at + d]!]! << 15) |
          (stones[turn + values[at + e]!]! << 20) | (stones[turn + values[at + f]!]! << 25);
        // biome-ignore format: a table of shifts
        const high = stones[turn + values[at + g]!]! | (stones[turn + values[at + h]!]! << 5) |
          (stones[turn + values[at + i]!]! << 10) | ((fold >> 6) << 15);
        // The last turn moves the six upper stones round, at five bits each.
        const shift = 5 * ((fold >> 3) & 7);
        const low = ((upper << shift) | (upper >> (30 - shift))) & 0x3fffffff;
        const mixed = Math.imul(low, 0x9e3779b1);
        const place = Math.imul(mixed ^ (mixed >>> 15) ^ high, 0x85ebca6b);
        places[entry] = (place ^ (place >>> 16)) >>> 1;
        prints[entry] = Math.imul(place ^ (place >>> 13) ^ low, 0xc2b2ae35);
      }
    }
    this.count = entry;
  }
}
