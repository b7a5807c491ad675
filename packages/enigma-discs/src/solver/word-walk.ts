// The discs of a sequence alternate, so the sequences of one length that end on one disc are the
// numbers of that length in base 5. The last turn is the leading digit: counting up changes the
// first turns most often, and a change there costs one look-up for each point that is followed.
import { type DiscIndex, POINTS, TURN_POINTS, TURNS_PER_DISC } from './points';

const LONGEST_WORD = 24;

export function countWords(length: number): number {
  return TURNS_PER_DISC ** length;
}

/** The disc of the turn that comes `turns` before one of `disc`. */
export function discBefore(disc: DiscIndex, turns: number): DiscIndex {
  return (disc + turns) & 1;
}

/** The sequence with a given number. */
export function wordAt(number: number, length: number, lastDisc: DiscIndex): number[] {
  const word: number[] = [];
  for (let at = 0, rest = number; at < length; at++, rest = Math.floor(rest / TURNS_PER_DISC)) {
    word.push(discBefore(lastDisc, length - 1 - at) * TURNS_PER_DISC + (rest % TURNS_PER_DISC));
  }
  return word;
}

/** Counts through sequences, and keeps track of where each takes some points' values from. */
export class WordWalk {
  /** Row `n` holds the sources under the sequence without its first `n` turns. Read row 0. */
  readonly sources: Uint8Array;
  private readonly turns = new Uint8Array(LONGEST_WORD);
  private readonly width: number;
  private length = 0;

  constructor(width: number) {
    this.width = width;
    this.sources = new Uint8Array(width * (LONGEST_WORD + 1));
  }

  start(points: ArrayLike<number>, length: number, lastDisc: DiscIndex, number = 0): void {
    const { sources, turns, width } = this;
    this.length = length;
    for (let n = 0; n < width; n++) sources[length * width + n] = points[n]!;
    turns.set(wordAt(number, length, lastDisc));
    this.refresh(length - 1);
  }

  /** Goes to the next sequence, or from the last to the first. */
  next(): void {
    const { turns, length } = this;
    let at = 0;
    while (at < length && (turns[at] === 4 || turns[at] === 9)) turns[at++]! -= 4;
    if (at < length) turns[at]!++;
    this.refresh(Math.min(at, length - 1));
  }

  private refresh(from: number): void {
    const { sources, turns, width } = this;
    const permutations = TURN_POINTS;
    for (let row = from; row >= 0; row--) {
      const turn = turns[row]! * POINTS;
      for (let at = row * width, end = at + width; at < end; at++) {
        sources[at] = permutations[turn + sources[at + width]!]!;
      }
    }
  }
}
