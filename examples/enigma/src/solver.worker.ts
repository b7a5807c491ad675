import { exposeSearches } from 'example-shell/worker';
import { type EnigmaState, startSolve, type WinningLine } from './game';

const PHONE_MEMORY_MB = 64;
const searches = {
  solve: (state: EnigmaState, line?: WinningLine) =>
    startSolve(state, { line, maxMemoryMb: PHONE_MEMORY_MB }),
};

export type Searches = typeof searches;
exposeSearches(searches);
