import { finishSearch, type Search, type Searcher } from '#internal';
import type { Patience, PatienceState } from '../../patience/types';
import { drive, readMemory } from '../limits';
import { Solver } from '../search/solver';
import type { HintResult, LineOptions, SolveResult } from '../types';
import { KnownLine, readLine } from './follow-line';

/** `solve`, unless the given line has the answer; `present` shapes the result. */
function startFromLine<Result>(
  game: Patience,
  state: PatienceState,
  options: LineOptions,
  present: (result: SolveResult) => Result,
): Search<Result> {
  const solver = new Solver(game, state, readMemory(options, ['line']));
  const line = readLine(game, options.line);
  const moves = line && new KnownLine(game, line).winFrom(state);
  const searcher: Searcher<Result> = {
    get work() {
      return solver.work;
    },
    advance(target) {
      const result = moves
        ? ({ status: 'solved', moves, work: 0 } as const)
        : solver.advance(target);
      return result && present(result);
    },
    progress: () => solver.progress(),
    giveUp: (reason) => present(solver.giveUp(reason)),
  };
  return drive(searcher, options);
}

/** `checkWinnable`, a step at a time. */
export function startCheckWinnable(
  game: Patience,
  state: PatienceState,
  options: LineOptions = {},
): Search<SolveResult> {
  return startFromLine(game, state, options, (result) => result);
}

/** Whether the game can still be won. Given the last winning `line`, it often needs no search. */
export function checkWinnable(
  game: Patience,
  state: PatienceState,
  options?: LineOptions,
): SolveResult {
  return finishSearch(startCheckWinnable(game, state, options));
}

/** `winningHint`, a step at a time. */
export function startWinningHint(
  game: Patience,
  state: PatienceState,
  options: LineOptions = {},
): Search<HintResult> {
  return startFromLine<HintResult>(game, state, options, (result) =>
    result.status === 'solved' && result.moves[0] ? { ...result, move: result.moves[0] } : result,
  );
}

/** The next move of a win, with every card known. Pass the last `line`, so that hints keep to it. */
export function winningHint(
  game: Patience,
  state: PatienceState,
  options?: LineOptions,
): HintResult {
  return finishSearch(startWinningHint(game, state, options));
}
