import { createRandom, type Random, shuffle } from '@parlour/undo-log';
import * as v from 'valibot';
import { EMPTY, neighbourTable, range } from './board';
import { createEstimate } from './estimate';
import { invalidOption, optionsSchema, readOptions, seedSchema, wholeNumber } from './options';
import { type Goal, slide } from './sliding';

const schema = optionsSchema({
  size: wholeNumber(3, 5),
  /** The tiles row by row, with 0 for the empty cell. By default the seed shuffles them. */
  cells: v.optional(v.array(v.number())),
  seed: seedSchema,
});

export type OrderOptions = v.InferInput<typeof schema>;

/** By the side of the board. A weight above 1 gives up the shortest solution for a quick one. */
const WEIGHTS: Record<number, number> = { 3: 1, 4: 2, 5: 5 };

function isSorted(cells: readonly number[]): boolean {
  return cells.every((tile, cell) => tile === (cell + 1) % cells.length);
}

/** A move up or down passes `size - 1` tiles, so no move changes this parity. */
export function isSolvable(size: number, cells: readonly number[]): boolean {
  const tiles = cells.filter((tile) => tile !== EMPTY);
  const inversions = tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later < tile));
  const rowsBelow = size - 1 - Math.floor(cells.indexOf(EMPTY) / size);
  return (inversions.length + rowsBelow * (size - 1)) % 2 === 0;
}

/** Drawing again until a board will do keeps all that will do equally likely. */
function shuffled(size: number, random: Random): number[] {
  const [cells, rest] = shuffle(random, range(size ** 2));
  return isSolvable(size, cells) && !isSorted(cells) ? cells : shuffled(size, rest);
}

/** Put the tiles in order with the empty cell last: the 8, 15 and 24 puzzles. */
export const order: Goal<OrderOptions, string> = {
  id: 'sliding-tiles',

  deal(options) {
    const { size, seed, cells = shuffled(size, createRandom(seed)) } = readOptions(schema, options);
    const count = size ** 2;
    if (cells.length !== count || !range(count).every((tile) => cells.includes(tile))) {
      throw invalidOption('cells', `they must hold each number from 0 to ${count - 1} once`);
    }
    if (!isSolvable(size, cells)) throw invalidOption('cells', 'no moves put them in order');
    return { size, tiles: 'square', broken: [], cells };
  },

  isMet: ({ cells }) => isSorted(cells),

  problem(board) {
    const slides = neighbourTable(board).map((beside, to) => beside.map((from) => slide(from, to)));
    const tiles = [...board.cells];
    const sorted = String.fromCharCode(...range(tiles.length).slice(1), EMPTY);
    return {
      start: String.fromCharCode(...tiles),
      isGoal: (position) => position === sorted,
      estimate: createEstimate(board.size),
      neighbours(position) {
        for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = position.charCodeAt(cell);
        return slides[tiles.indexOf(EMPTY)]!.map((move) => {
          const next = tiles.slice();
          next[move.to] = tiles[move.from]!;
          next[move.from] = EMPTY;
          return { move, state: String.fromCharCode(...next) };
        });
      },
    };
  },

  searchOptions: ({ size }) => ({ weight: WEIGHTS[size]! }),
};
