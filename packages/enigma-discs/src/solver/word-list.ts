// Both searches need every long sequence that puts some pieces in given places. They split it in
// two: the first half comes from a list, sorted by where it puts those pieces, so each second half
// can look up exactly the first halves that suit it.
import { type DiscIndex, POINTS, pointRange, type Task } from './points';
import { countWords, WordWalk } from './word-walk';

/** Values in a pattern are below this. */
export const VALUES = 32;
const ROWS_PER_SLICE = 3125;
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

function findBuckets(plan: ListPlan, walk: WordWalk, buckets: Int32Array): void {
  const { pattern, sorting } = plan;
  const { points, weights } = sorting;
  const { sources } = walk;
  for (let word = 0; word < buckets.length; word++, walk.next()) {
    let sum = 0;
    for (let n = 0; n < points.length; n++) {
      sum += weights[points[n]! * VALUES + pattern[sources[n]!]!]!;
    }
    buckets[word] = sum % sorting.buckets;
  }
}

function writeRows(plan: ListPlan, walk: WordWalk, rowOf: Int32Array, rows: Uint8Array): void {
  const { pattern, width } = plan;
  const { sources } = walk;
  for (let word = 0; word < rowOf.length; word++, walk.next()) {
    const row = rowOf[word]! * width;
    for (let point = 0; point < width; point++) rows[row + point] = pattern[sources[point]!]!;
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

  const narrow = new WordWalk(sorting.points.length);
  narrow.start(sorting.points, length, lastDisc);
  for (let from = 0; from < count; from += slice) {
    findBuckets(plan, narrow, rowOf.subarray(from, from + slice));
    yield slice * ROW_WORK;
  }
  assignRows(rowOf, list);

  const wide = new WordWalk(width);
  wide.start(pointRange(0, width), length, lastDisc);
  for (let from = 0; from < count; from += slice) {
    writeRows(plan, wide, rowOf.subarray(from, from + slice), list.rows);
    yield slice * ROW_WORK;
  }
  return list;
}
