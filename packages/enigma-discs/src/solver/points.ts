// The solver sees the puzzle as 41 points: three to a stone and one to a bone. A turn then only
// permutes points, and playing `a` and then `b` leaves `a[b[point]]` at each of them.
import { face } from '../puzzle/colouring';
import { BONES, STONES, type State, TURN_STATES } from '../puzzle/state';
import { BONE_STICKERS, STONE_STICKERS } from '../puzzle/stickers';

export const FIRST_BONE = 3 * STONES;
export const POINTS = FIRST_BONE + BONES;
export const TURNS_PER_DISC = 5;

/** 0 for the upper disc and 1 for the lower. */
export type DiscIndex = number;
/** A sequence, as indices into `allTurns`. */
export type Word = readonly number[];
/** A search that yields the units of work that it has done since it last yielded. */
export type Task<Result> = Generator<number, Result, undefined>;

export function toPoints({ stones, twists, bones }: State): Uint8Array {
  const points = new Uint8Array(POINTS);
  stones.forEach((stone, place) => {
    for (let slot = 0; slot < 3; slot++) {
      points[3 * place + ((slot + twists[place]!) % 3)] = 3 * stone + slot;
    }
  });
  bones.forEach((bone, place) => {
    points[FIRST_BONE + place] = FIRST_BONE + bone;
  });
  return points;
}

/** The ten turns as permutations, one after another. */
export const TURN_POINTS: Uint8Array = /* @__PURE__ */ Uint8Array.from(
  /* @__PURE__ */ TURN_STATES.flatMap((state) => [...toPoints(state)]),
);

export function pointRange(from: number, count: number, step = 1): number[] {
  return Array.from({ length: count }, (_, n) => from + n * step);
}

/** The solved puzzle with one value for all points that look alike: below 30, and 11 for bones. */
export function goalPattern(colours: readonly number[]): Uint8Array {
  const stones = STONE_STICKERS.flatMap((each) => [0, 1, 2].map((at) => face(colours, each, at)));
  const bones = BONE_STICKERS.map((each) => face(colours, each));
  return Uint8Array.from([stones, bones].flatMap((all) => all.map((look) => all.indexOf(look))));
}

export function playWord(pattern: Uint8Array, word: Word): Uint8Array {
  return Uint8Array.from(sourcesOf(word, pointRange(0, POINTS)), (point) => pattern[point]!);
}

export function invertWord(word: Word): number[] {
  return word.map((turn) => (turn < TURNS_PER_DISC ? 4 : 14) - turn).reverse();
}

/** A rotation by 0 to 5 clicks. */
export function rotation(disc: DiscIndex, clicks: number): number[] {
  return clicks === 0 ? [] : [disc * TURNS_PER_DISC + clicks - 1];
}

/** Where the values that `word` brings to `points` come from. */
export function sourcesOf(word: Word, points: readonly number[]): number[] {
  return points.map((point) =>
    word.reduceRight((at, turn) => TURN_POINTS[turn * POINTS + at]!, point),
  );
}
