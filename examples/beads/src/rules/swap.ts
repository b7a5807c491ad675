import { createRandom, randomInt } from '@parlour/undo-log';
import * as v from 'valibot';
import { EMPTY, neighbourTable, range } from './board';
import { chooseBroken, mostBroken } from './breakage';
import { invalidOption, optionsSchema, readOptions, seedSchema, wholeNumber } from './options';
import { type Goal, slide } from './sliding';

export const RED = 1;
export const BLUE = 2;

const schema = optionsSchema({
  size: wholeNumber(3, 8),
  tiles: v.optional(v.picklist(['square', 'round']), 'square'),
  /** How many beads are broken. */
  broken: v.optional(wholeNumber(0, mostBroken(8)), 0),
  /** The empty cell of a board with no broken beads. By default the seed chooses it. */
  empty: v.optional(wholeNumber(1, 62)),
  seed: seedSchema,
});

export type SwapOptions = v.InferInput<typeof schema>;

// The other beads are all alike, so a position is three cells in one number: red, blue and empty.
const BITS = 6;
const MASK = 2 ** BITS - 1;
const pack = (red: number, blue: number, empty: number): number =>
  (((red << BITS) | blue) << BITS) | empty;

/** Swap the red bead in the first cell with the blue one in the last. */
export const swap: Goal<SwapOptions, number> = {
  id: 'beads',

  deal(options) {
    const { size, tiles, broken: count, empty: given, seed } = readOptions(schema, options);
    const last = size ** 2 - 1;
    if (count > mostBroken(size)) {
      throw invalidOption('broken', `this board takes at most ${mostBroken(size)}`);
    }
    if (given !== undefined && given >= last) {
      throw invalidOption('empty', `it must be a cell from 1 to ${last - 1}`);
    }
    if (given !== undefined && count > 0) {
      throw invalidOption('empty', 'with broken beads, the seed chooses the empty cell');
    }
    const candidates = range(last).slice(1);
    const random = createRandom(seed, 'broken');
    const broken = chooseBroken({ size, tiles, broken: [] }, { candidates, count, random });
    const whole = candidates.filter((cell) => !broken.includes(cell));
    const empty = given ?? whole[randomInt(createRandom(seed, 'empty'), 0, whole.length - 1)[0]];
    const between = candidates.map((cell) => (cell === empty ? EMPTY : BLUE + cell));
    return { size, tiles, broken, cells: [RED, ...between, BLUE] };
  },

  isMet: ({ cells }) => cells[0] === BLUE && cells.at(-1) === RED,

  problem(board) {
    const { cells } = board;
    const slides = neighbourTable(board).map((beside, to) => beside.map((from) => slide(from, to)));
    const swapped = pack(cells.length - 1, 0, 0);
    return {
      start: pack(cells.indexOf(RED), cells.indexOf(BLUE), cells.indexOf(EMPTY)),
      isGoal: (position) => (position & ~MASK) === swapped,
      neighbours(position) {
        const red = position >> (2 * BITS);
        const blue = (position >> BITS) & MASK;
        return slides[position & MASK]!.map((move) => {
          const { from, to } = move;
          return { move, state: pack(red === from ? to : red, blue === from ? to : blue, from) };
        });
      },
    };
  },

  searchOptions: () => ({ algorithm: 'bfs' }),
};
