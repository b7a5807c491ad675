import { finishSearch, type Search } from '#internal';
import type { Patience, PatienceState } from '../patience/types';
import { drive, readMemory } from './limits';
import { Solver } from './search/solver';
import type { SolveOptions, SolveResult } from './types';

/** `solve`, a step at a time. */
export function startSolve(
  game: Patience,
  state: PatienceState,
  options: SolveOptions = {},
): Search<SolveResult> {
  return drive(new Solver(game, state, readMemory(options)), options);
}

/** Finds a win from a position with every card known, or proves that there is none. */
export function solve(game: Patience, state: PatienceState, options?: SolveOptions): SolveResult {
  return finishSearch(startSolve(game, state, options));
}
