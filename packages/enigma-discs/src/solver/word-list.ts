// Both searches need every long sequence that puts some pieces in given places. They split it in
// two: the first half comes from a list, sorted by where it puts those pieces, so each second half
// can look up exactly the first halves that suit it.
import { type DiscIndex, POINTS, pointRange, type Task } from './points';
import { countWords, discBefore, WordWalk } from './word-walk';

/** Values in a pattern are below this. */
export const VALUES = 32;
const ROWS_PER_SLICE = 3125;
/** A sequence is a head of this many turns, and a tail. */
const HEAD_LENGTH = 3;
/** A row costs about as much as this many positions of a search, in each of the two passes. */
const ROW_WORK = 6;

/** Sorts patterns into buckets by where some pieces are. */
export interface Sorting {
  readonly points: readonly number[];
  /** At `point * VALUES + value`. The bucket is the sum over `points`, modulo `buckets`. */
  readonly weights: Int32Array;
  readonly buckets: number;
}

export interface ListPlan {
  readonly pattern: Uint8Array;
  readonly length: number;
  readonly lastDisc: DiscIndex;
  /** How many points of each pattern to keep. */
  readonly width: number;
  readonly sorting: Sorting;
}

/** What each sequence of one length makes of a pattern. */
export interface WordList {
  /** Bucket `n` has the rows from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly rows: Uint8Array;
  /** The number of each row's sequence. */
  readonly words: Int32Array;
}

export function listBytes(length: number, buckets: number): number {
  return countWords(length) * (POINTS + 4) + 4 * buckets;
}

/** The pattern after each way to play the first `length` turns, which every later part shares. */
function listHeads(plan: ListPlan, length: number): Uint8Array {
  const heads = new Uint8Array(countWords(length) * POINTS);
  const walk = new WordWalk(POINTS);
  walk.start(pointRange(0, POINTS), length, discBefore(plan.lastDisc, plan.length - length));
  for (let head = 0; head < heads.length; head += POINTS, walk.next()) {
    for (let n = 0; n < POINTS; n++) heads[head + n] = plan.pattern[walk.sources[n]!]!;
  }
  return heads;
}

function findBuckets(
  sorting: Sorting,
  heads: Uint8Array,
  tails: WordWalk,
  buckets: Int32Array,
): void {
  const { points, weights } = sorting;
  const count = heads.length / POINTS;
  for (let first = 0; first < buckets.length; first += count, tails.next()) {
    const end = first + count;
    for (let n = 0; n < points.length; n++) {
      const base = points[n]! * VALUES;
      for (let word = first, at = tails.sources[n]!; word < end; word++, at += POINTS) {
        buckets[word]! += weights[base + heads[at]!]!;
      }
    }
    for (let word = first; word < end; word++) {
      if (buckets[word]! >= sorting.buckets) buckets[word]! %= sorting.buckets;
    }
  }
}

function writeRows(
  width: number,
  heads: Uint8Array,
  tails: WordWalk,
  rowOf: Int32Array,
  rows: Uint8Array,
): void {
  const { sources } = tails;
  for (let word = 0; word < rowOf.length; tails.next()) {
    for (let head = 0; head < heads.length; head += POINTS, word++) {
      const row = rowOf[word]! * width;
      for (let point = 0; point < width; point++)
        rows[row + point] = heads[head + sources[point]!]!;
    }
  }
}

/** A counting sort. Replaces each sequence's bucket with its row. */
function assignRows(rowOf: Int32Array, { starts, words }: WordList): void {
  for (let word = 0; word < rowOf.length; word++) starts[rowOf[word]!]!++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
  for (let word = 0; word < rowOf.length; word++) {
    const row = --starts[rowOf[word]!]!;
    rowOf[word] = row;
    words[row] = word;
  }
}

export function* buildWordList(plan: ListPlan): Task<WordList> {
  const { length, lastDisc, width, sorting } = plan;
  const count = countWords(length);
  const slice = Math.min(count, ROWS_PER_SLICE);
  const rowOf = new Int32Array(count);
  const list = {
    starts: new Int32Array(sorting.buckets + 1),
    rows: new Uint8Array(count * width),
    words: new Int32Array(count),
  };

  const headLength = Math.min(length, HEAD_LENGTH);
  const heads = listHeads(plan, headLength);

  const narrow = new WordWalk(sorting.points.length);
  narrow.start(sorting.points, length - headLength, lastDisc);
  for (let from = 0; from < count; from += slice) {
    findBuckets(sorting, heads, narrow, rowOf.subarray(from, from + slice));
    yield slice * ROW_WORK;
  }
  assignRows(rowOf, list);

  // Claiming fresh pages in order is several times as fast as at random.
  list.rows.fill(0);
  const wide = new WordWalk(width);
  wide.start(pointRange(0, width), length - headLength, lastDisc);
  for (let from = 0; from < count; from += slice) {
    writeRows(width, heads, wide, rowOf.subarray(from, from + slice), list.rows);
    yield slice * ROW_WORK;
  }
  return list;
}
