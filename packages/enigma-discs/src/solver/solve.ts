import { codedError, driveSearch, finishSearch, quote, type Search } from '#internal';
import { levelOf } from '../puzzle/levels';
import { type State, stateFromPieces } from '../puzzle/state';
import type { Turn } from '../puzzle/turns';
import { layOut, MB, type NearTable } from './quick/near-table';
import { ROOMS, roomBytes } from './shortest/shortest-search';
import { Solver } from './solver';
import { readMemory, requireTables, sharedTable } from './tables';
import type { SolveOptions, SolveProgress, SolveResult } from './types';

const WORK_PER_CHECK = 50_000;

/** Starts a search that gives nothing longer than the `known` solution. */
export function startFrom(
  state: State,
  options: SolveOptions,
  known?: readonly Turn[],
): Search<SolveResult, SolveProgress> {
  const level = levelOf(options, state);
  const { optimal = false, maxMs, maxWork } = options;
  if (typeof optimal !== 'boolean') {
    const message = `optimal must be true or false, not ${quote(optimal)}.`;
    throw codedError('invalid-option', message, { name: 'optimal' });
  }
  const own = options.tables === undefined ? undefined : requireTables(options.tables);
  const memory = readMemory(own ?? options);
  const getTable = (): NearTable => own ?? sharedTable(memory);
  const roomy = ROOMS.find((room) => roomBytes(room) <= memory * MB)!;
  const solver = new Solver({
    state: stateFromPieces(state),
    level,
    room: optimal && !own ? roomy : layOut(memory).room,
    getTable: optimal ? undefined : getTable,
    reuse: own !== undefined || (maxMs !== undefined && maxWork === undefined),
    limited: maxMs !== undefined || maxWork !== undefined,
    known,
  });
  return driveSearch(solver, options, WORK_PER_CHECK);
}

/** `solve`, step by step. */
export function startSolve(
  state: State,
  options: SolveOptions = {},
): Search<SolveResult, SolveProgress> {
  return startFrom(state, options);
}

/**
 * Finds turns that make the colours match. With `maxMs` or `maxWork` it improves its answer until
 * the limit or a proof. With neither it always finds one, and makes a moderate effort to shorten it.
 */
export function solve(state: State, options: SolveOptions = {}): SolveResult {
  return finishSearch(startSolve(state, options));
}
