import { codedError, quote } from '#internal';
import { BONE_STICKERS, STICKERS, STONE_STICKERS } from './stickers';

/** How the solved puzzle looks. */
export interface Colouring {
  /** A colour number for each of the 52 stickers: any whole number of 0 or more. */
  readonly colours: readonly number[];
}

/** Pieces that look the same, and so may stand in for each other. */
export interface Lookalikes {
  readonly pieces: readonly number[];
  /** Whether a twist shows: true of stones with more than one colour. */
  readonly twistShows: boolean;
}

export function requireColours(colours: unknown, code: string): number[] {
  if (!Array.isArray(colours) || colours.length !== STICKERS) {
    const given = Array.isArray(colours) ? colours.length : quote(colours);
    throw codedError(code, `Expected a list of ${STICKERS} colour numbers, not ${given}.`);
  }
  const stickers = [...colours.keys()].filter(
    (n) => !Number.isSafeInteger(colours[n]) || colours[n] < 0,
  );
  const [sticker] = stickers;
  if (sticker === undefined) return colours.map(Math.abs);
  const message = `Sticker ${sticker} needs a colour number of 0 or more, not ${quote(colours[sticker])}.`;
  throw codedError(code, message, { stickers });
}

/** The colours of `stickers`, read round from the slot `from`. */
export function face(colours: readonly number[], stickers: readonly number[], from = 0): string {
  return stickers.map((_, slot) => colours[stickers[(slot + from) % stickers.length]!]).join('/');
}

/** The same text for a stone however it is twisted. */
export function stoneLook(colours: readonly number[], stickers: readonly number[]): string {
  return [0, 1, 2].map((from) => face(colours, stickers, from)).sort()[0]!;
}

function groupByLook(looks: readonly string[]): number[][] {
  return [...new Set(looks)].map((look) => [...looks.keys()].filter((n) => looks[n] === look));
}

export function stoneGroups(colours: readonly number[]): Lookalikes[] {
  return groupByLook(STONE_STICKERS.map((stickers) => stoneLook(colours, stickers))).map(
    (pieces) => {
      const stickers = STONE_STICKERS[pieces[0]!]!;
      return { pieces, twistShows: face(colours, stickers) !== face(colours, stickers, 1) };
    },
  );
}

export function boneGroups(colours: readonly number[]): Lookalikes[] {
  const looks = BONE_STICKERS.map((stickers) => face(colours, stickers));
  return groupByLook(looks).map((pieces) => ({ pieces, twistShows: false }));
}

/** The ways to choose `count` of `places`. */
export function choose(places: number, count: number): number {
  return count === 0 ? 1 : (choose(places - 1, count - 1) * places) / count;
}

/** How the groups can lie in their places, twists included. The last twist follows from the rest. */
export function countArrangements(groups: readonly Lookalikes[]): number {
  const places = groups.reduce((sum, { pieces }) => sum + pieces.length, 0);
  let free = places;
  let ways = 1;
  let twisting = 0;
  for (const { pieces, twistShows } of groups) {
    ways *= choose(free, pieces.length);
    free -= pieces.length;
    if (twistShows) twisting += pieces.length;
  }
  return ways * 3 ** Math.min(twisting, places - 1);
}

/** Exact: each count divides the order of the group, whose odd part is far below 2^53. */
export function countPositions(colours: readonly number[]): number {
  const [stones, bones] = [stoneGroups(colours), boneGroups(colours)];
  const parityShows = [...stones, ...bones].every(({ pieces }) => pieces.length === 1);
  return (countArrangements(stones) * countArrangements(bones)) / (parityShows ? 2 : 1);
}
