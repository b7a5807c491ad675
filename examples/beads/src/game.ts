import { createSession, loadSession, readSaveInfo, type Session } from '@parlour/undo-log';
import type { OrderOptions, Slide, SlidingState, SwapOptions } from './rules';
import { createSlidingGame, order, startSolve, swap } from './rules';

export type Puzzle = Session<unknown, SlidingState, Slide>;

const beads = createSlidingGame(swap);
const tiles = createSlidingGame(order);

export const startBeads = (options: SwapOptions): Puzzle => createSession(beads, options);
export const startTiles = (options: OrderOptions): Puzzle => createSession(tiles, options);
export const startAgain = ({ game, options }: Puzzle): Puzzle => createSession(game, options);
export const isBeads = (state: SlidingState): boolean => state.goal === swap.id;

export function loadPuzzle(save: string): Puzzle {
  return readSaveInfo(save).game === tiles.id ? loadSession(tiles, save) : loadSession(beads, save);
}

export function startSolution(state: SlidingState) {
  const limits = { maxMemoryMb: 400 };
  return isBeads(state) ? startSolve(swap, state, limits) : startSolve(order, state, limits);
}
