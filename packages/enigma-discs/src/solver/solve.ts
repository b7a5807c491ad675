import {
  driveSearch,
  finishSearch,
  type OptionNames,
  requireBoolean,
  type Search,
} from '#internal';
import { levelOf } from '../puzzle/levels';
import { type State, stateFromPieces } from '../puzzle/state';
import { followLine } from './line';
import { layOut, MB, type NearTable } from './quick/near-table';
import { ROOMS, roomBytes } from './shortest/shortest-search';
import { Solver } from './solver';
import { readMemory, requireTables, sharedTable, tableNames } from './tables';
import type { SolveOptions, SolveProgress, SolveResult } from './types';

const WORK_PER_CHECK = 50_000;

/** `solve`, step by step. */
export function startSolve(
  state: State,
  options: SolveOptions = {},
): Search<SolveResult, SolveProgress> {
  const names: OptionNames<SolveOptions> = {
    ...tableNames,
    level: true,
    optimal: true,
    tables: true,
    line: true,
  };
  const level = levelOf(options, { state, names });
  const start = stateFromPieces(state);
  const { maxMs, maxWork, tables, line } = options;
  const optimal = requireBoolean('optimal', options.optimal);
  const asked = readMemory(options);
  const own = tables === undefined ? undefined : requireTables(tables);
  const memory = own?.maxMemoryMb ?? asked;
  const getTable = (): NearTable => own ?? sharedTable(memory);
  const roomy = ROOMS.find((room) => roomBytes(room) <= memory * MB)!;
  const solver = new Solver({
    state: start,
    level,
    room: optimal && !own ? roomy : layOut(memory).room,
    getTable: optimal ? undefined : getTable,
    reuse: own !== undefined || (maxMs !== undefined && maxWork === undefined),
    limited: maxMs !== undefined || maxWork !== undefined,
    known: line === undefined ? undefined : followLine(line, start, level),
  });
  return driveSearch(solver, options, WORK_PER_CHECK);
}

/**
 * Finds turns that make the colours match. With `maxMs` or `maxWork` it improves its answer until
 * the limit or a proof. With neither it always finds one, and makes a moderate effort to shorten it.
 */
export function solve(state: State, options: SolveOptions = {}): SolveResult {
  return finishSearch(startSolve(state, options));
}
