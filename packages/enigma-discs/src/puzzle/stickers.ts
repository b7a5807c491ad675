import type { State } from './state';

export const STICKERS = 52;

/** The stickers of each stone's place, clockwise. */
export const STONE_STICKERS: readonly (readonly number[])[] = /* @__PURE__ */ [
  0, 5, 10, 15, 20, 25, 32, 37, 42, 47,
].map((first) => [first, first + 1, first + 2]);

/** The stickers of each bone's place. A first sticker only ever goes to another first one. */
export const BONE_STICKERS: readonly (readonly number[])[] = /* @__PURE__ */ [
  28, 3, 8, 13, 18, 23, 30, 35, 40, 45, 50,
].map((first) => [first, first + 1]);

/** Stones and bones up to this place lie on the upper disc. */
export const LAST_UPPER_PLACE = 5;

/** The slot of a stone's place that points at the centre of its disc (the upper, if shared). */
export function tipSlot(place: number): number {
  return place <= LAST_UPPER_PLACE ? 1 : 2;
}

/** For each of the 52 places of a sticker, the sticker that is there. */
export function stickersOf({ stones, twists, bones }: State): number[] {
  const stickers = new Array<number>(STICKERS).fill(0);
  stones.forEach((stone, place) => {
    STONE_STICKERS[stone]!.forEach((sticker, slot) => {
      stickers[STONE_STICKERS[place]![(slot + twists[place]!) % 3]!] = sticker;
    });
  });
  bones.forEach((bone, place) => {
    BONE_STICKERS[bone]!.forEach((sticker, slot) => {
      stickers[BONE_STICKERS[place]![slot]!] = sticker;
    });
  });
  return stickers;
}
