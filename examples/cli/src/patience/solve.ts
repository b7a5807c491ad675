import { formatSolution, startSolve } from '@parlour/cards';
import { createSession } from '@parlour/undo-log';
import type { Context, Report } from '../frame/context';
import { type Limits, limitsOf } from '../frame/flags';
import { checkSaveFlags, type SaveFlags, withSave } from '../frame/saving';
import { finishSearch, undecided } from '../frame/searching';
import { moveLines } from '../saves/move-lines';
import { type Line, styled } from '../terminal/lines';
import { counted } from '../terminal/words';
import { chooseGame, chooseStart, type StartFlags } from './start';
import { describeMove, describeStart } from './words';

interface SolveFlags extends StartFlags, SaveFlags, Limits {
  readonly short?: boolean;
}

export async function solveGame(
  context: Context,
  name: string,
  start: string | undefined,
  flags: SolveFlags,
): Promise<Report> {
  checkSaveFlags(context, flags);
  const game = await chooseGame(context, name);
  const { options, state } = await chooseStart(context, game, start, flags);
  const found = await finishSearch(context, startSolve(game, state, limitsOf(flags)));
  const result = { ...found, game: game.id, options };
  const title = describeStart(game, options);
  const aside = flags.short || flags.save === '-';
  if (found.status === 'unknown') return { result, aside, lines: [undecided(found.reason)] };
  if (found.status === 'unsolvable') {
    return {
      result,
      aside,
      lines: [[styled('red', 'Unsolvable:'), ` no line of play wins ${title}.`]],
    };
  }

  const { moves } = found;
  const solution = formatSolution(game, state, moves);
  const verdict: Line = [
    styled('green', 'Solved:'),
    ` ${title}, in ${counted(moves.length, 'move')}.`,
  ];
  const steps = moveLines(game, state, moves, (before, move) => describeMove(game, before, move));
  const report = {
    result: { ...result, solution },
    lines: flags.short ? [solution] : [...steps, verdict],
  };
  return withSave(context, report, flags, { session: createSession(game, options), moves });
}
