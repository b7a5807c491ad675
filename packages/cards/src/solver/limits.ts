import {
  codedError,
  driveSearch,
  quote,
  type Running,
  type Search,
  type Searcher,
} from '#internal';
import { isRecord } from '../patience/rules/extend';
import type { SolveOptions } from './types';

const DEFAULT_WORK = 20_000_000;
const DEFAULT_MEMORY_MB = 256;
const MOST_MEMORY_MB = 2048;
const WORK_PER_CHECK = 2000;
const LIMITS = ['maxMs', 'maxWork', 'maxMemoryMb'];

export function optionError(name: string, problem: string): Error {
  return codedError('invalid-option', `${name} ${problem}.`, { name });
}

/** Checks that the options are limits or these `others`, and returns the bytes that they allow. */
export function readMemory(options: SolveOptions, others: readonly string[] = []): number {
  if (!isRecord(options as unknown)) {
    throw optionError('options', `must be an object, not ${quote(options)}`);
  }
  const known = [...LIMITS, ...others];
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger !== undefined) {
    throw optionError(stranger, `is not an option; choose from ${known.join(', ')}`);
  }
  const { maxMemoryMb = DEFAULT_MEMORY_MB } = options;
  if (typeof maxMemoryMb === 'number' && maxMemoryMb >= 1 && maxMemoryMb <= MOST_MEMORY_MB) {
    return maxMemoryMb * 2 ** 20;
  }
  const problem = `must be from 1 to ${MOST_MEMORY_MB}, not ${quote(maxMemoryMb)}`;
  throw optionError('maxMemoryMb', problem);
}

/** Holds a searcher to the caller's limits, or to the default one. */
export function drive<Result, Progress extends Running>(
  searcher: Searcher<Result, Progress>,
  { maxMs, maxWork }: SolveOptions,
): Search<Result, Progress> {
  const unlimited = maxMs === undefined && maxWork === undefined;
  const budget = unlimited ? { maxWork: DEFAULT_WORK } : { maxMs, maxWork };
  return driveSearch(searcher, budget, WORK_PER_CHECK);
}
