// Finds a shortest solution by meeting in the middle, one length after another. It works on the
// colours alone, so identical pieces need no special care, and its memory does not grow with the
// length (the four-list method of Schroeppel and Shamir).
import { countArrangements, stoneGroups } from '../../puzzle/colouring';
import type { State } from '../../puzzle/state';
import {
  type DiscIndex,
  FIRST_BONE,
  goalPattern,
  invertWord,
  POINTS,
  playWord,
  type Task,
  toPoints,
  type Word,
} from '../points';
import { buildWordList, listBytes } from '../word-list';
import { countWords, discBefore } from '../word-walk';
import { Batch, Half } from './half';
import { KeyIndex } from './key-index';
import { chooseMarkers, listMeetings, type Markers } from './meetings';

const SLICE = 16_384;
const PROBE_CAPACITY = 2048;
const MEETING_WORK = 500;
const FEWEST_PLACEMENTS = 110;
const MOST_PLACEMENTS = 8000;
/** The fewest halves that a meeting should hold, lest its fixed costs dominate. */
const HALVES_PER_MEETING = 1600;
/** Stones with this many arrangements make a good key by themselves. */
const TELLING_STONES = 1e9;

/** How much the search may hold at once. */
export interface Room {
  readonly headLength: number;
  /** Halves in memory: a power of two. A meeting with more is taken in parts. */
  readonly capacity: number;
}

/** From the largest to the smallest. */
export const ROOMS: readonly Room[] = [
  { headLength: 8, capacity: 2 ** 20 },
  { headLength: 7, capacity: 2 ** 19 },
  { headLength: 6, capacity: 2 ** 17 },
];

export function roomBytes({ headLength, capacity }: Room): number {
  const lists = 2 * listBytes(headLength, 16 * MOST_PLACEMENTS) + 4 * countWords(headLength);
  return lists + 20 * capacity;
}

export class ShortestSearch {
  /** No solution is shorter. */
  lowerBound = 0;
  private readonly colours: readonly number[];
  private readonly room: Room;
  private readonly start: Uint8Array;
  private readonly goal: Uint8Array;

  constructor(state: State, colours: readonly number[], room: Room) {
    this.colours = colours;
    this.room = room;
    this.goal = goalPattern(colours);
    this.start = toPoints(state).map((point) => this.goal[point]!);
  }

  *run(): Task<Word> {
    if (this.solvedBy([])) return [];
    for (this.lowerBound = 1; ; this.lowerBound++) {
      const found = yield* this.searchLength(this.lowerBound);
      if (found) return found;
    }
  }

  private solvedBy(word: Word): boolean {
    return playWord(this.start, word).every((value, point) => value === this.goal[point]);
  }

  private *searchLength(length: number): Task<Word | undefined> {
    const near = (length - 1) >> 1;
    const wanted = countWords(near) / HALVES_PER_MEETING;
    const limit = Math.min(MOST_PLACEMENTS, Math.max(near < 3 ? 1 : FEWEST_PLACEMENTS, wanted));
    const markers = chooseMarkers(this.colours, this.goal, limit);
    const held = new Batch(
      Math.min(this.room.capacity, 2 ** Math.ceil(Math.log2(6 * countWords(near)))),
    );
    const index = new KeyIndex(held);
    const probes = new Batch(PROBE_CAPACITY);

    for (const disc of [0, 1]) {
      const forward = yield* this.prepareHalf(this.start, near, disc, markers);
      const backward = yield* this.prepareHalf(this.goal, length - 1 - near, disc, markers);
      let word: Word = [];
      const accept = (own: number, theirs: number): boolean => {
        word = [...forward.word(held, own), ...invertWord(backward.word(probes, theirs))];
        return this.solvedBy(word);
      };
      for (const meeting of listMeetings(markers, disc)) {
        yield MEETING_WORK;
        for (forward.start(meeting); !forward.done; ) {
          for (held.count = 0; !held.full && !forward.done; ) yield forward.collect(held, SLICE);
          if (held.count === 0) break;
          index.rebuild();
          for (backward.start(meeting); !backward.done; ) {
            probes.count = 0;
            const work = backward.collect(probes, SLICE);
            if (index.match(probes, accept)) return word;
            yield work;
          }
        }
      }
    }
    return undefined;
  }

  private *prepareHalf(
    pattern: Uint8Array,
    length: number,
    middleDisc: DiscIndex,
    markers: Markers,
  ): Task<Half> {
    const balanced = Math.max(Math.min(length, 3), length - (length > 8 ? 3 : 2));
    const headLength = Math.min(this.room.headLength, balanced);
    const tailLength = length - headLength;
    const telling = countArrangements(stoneGroups(this.colours)) >= TELLING_STONES;
    const width = telling && !markers.hasStones ? FIRST_BONE : POINTS;
    const heads = yield* buildWordList({
      pattern,
      length: headLength,
      lastDisc: discBefore(middleDisc, tailLength + 1),
      width,
      sorting: markers.sorting,
    });
    return new Half({ heads, headLength, tailLength, middleDisc, markers, width });
  }
}
