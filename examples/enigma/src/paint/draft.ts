import { createStore } from 'example-shell';
import * as v from 'valibot';
import { getLevel, type LevelChoice, levels } from '../game';
import { UNPAINTED } from '../puzzle/palette';
import { geometry } from '../puzzle/shapes';

const stickers = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(UNPAINTED))),
  v.length(geometry.stickers.length),
);

export const blank = (): number[] => geometry.stickers.map(() => UNPAINTED);

/** What has been painted: a puzzle as it is now, and as it is when solved. It outlives a reload. */
export const draftStore = createStore({
  key: 'enigma-paint',
  version: 1,
  schema: v.object({ now: stickers, goal: stickers }),
  initial: { now: blank(), goal: [...getLevel('turnstile').colours] },
});

/** The built-in level with these colours, or else the colouring itself. */
export function levelWith(colours: readonly number[]): LevelChoice {
  return levels.find((level) => level.colours.join() === colours.join())?.id ?? { colours };
}
