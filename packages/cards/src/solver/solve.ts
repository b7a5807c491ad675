import { finishSearch, requireOptions, type Search } from '#internal';
import type { Patience, PatienceState } from '../patience/types';
import { KnownLine, readLine } from './hints/follow-line';
import { drive, limitNames, readMemory } from './limits';
import { Solver } from './search/solver';
import type { SolveOptions, SolveResult } from './types';

/** `solve`, a step at a time. */
export function startSolve(
  game: Patience,
  state: PatienceState,
  options: SolveOptions = {},
): Search<SolveResult> {
  requireOptions(options, { ...limitNames, line: true });
  const solver = new Solver(game, state, readMemory(options));
  const line = readLine(game, options.line);
  const moves = line && new KnownLine(game, line).winFrom(state);
  if (!moves) return drive(solver, options);
  const known: SolveResult = { status: 'solved', moves, work: 0 };
  const progress = solver.progress.bind(solver);
  return drive({ work: 0, advance: () => known, giveUp: () => known, progress }, options);
}

/**
 * Finds a win from a position with every card known, or proves that there is none. For a hint, take
 * `moves[0]`, and pass the last win as `line`, so that one hint never undoes another.
 */
export function solve(game: Patience, state: PatienceState, options?: SolveOptions): SolveResult {
  return finishSearch(startSolve(game, state, options));
}
