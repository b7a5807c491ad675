import {
  type EnigmaOptions,
  type EnigmaState,
  enigma,
  formatTurns,
  type SolveProgress,
  startSolve,
  type Turn,
} from '@parlour/enigma-discs';
import { createSession, type Session } from '@parlour/undo-log';
import type { Context, Report } from '../frame/context';
import { usageError } from '../frame/failure';
import { type Limits, limitsOf } from '../frame/flags';
import { namesFile, parseSource, readSource } from '../frame/reading';
import { checkSaveFlags, type SaveFlags, withSave } from '../frame/saving';
import { describeWork, finishSearch, undecided } from '../frame/searching';
import { type Line, styled } from '../terminal/lines';
import { counted } from '../terminal/words';
import { chooseLevel } from './level';

interface SolveFlags extends Limits, SaveFlags {
  readonly level: string;
  readonly optimal?: boolean;
}

/** Tells a position, a list of colours and turns apart by how they begin. */
function readStart(scramble: string): EnigmaOptions {
  const text = scramble.trim();
  if (/^e\d/i.test(text)) return { position: text };
  if (/^[\d[][\d\s,;\]]{0,2000}$/.test(text))
    return { colours: (text.match(/\d+/g) ?? []).map(Number) };
  return { turns: text };
}

function describeProgress(progress: SolveProgress | undefined, elapsedMs: number): string {
  const best = progress?.turns ? `, best ${progress.turns.length} turns` : '';
  const bound = progress ? `, none below ${progress.lowerBound}` : '';
  return `${describeWork(progress, elapsedMs)}${best}${bound}`;
}

export async function solveEnigma(
  context: Context,
  words: readonly string[],
  flags: SolveFlags,
): Promise<Report> {
  checkSaveFlags(context, flags);
  const level = chooseLevel(flags.level);
  const start = (text: string): Session<EnigmaOptions, EnigmaState, Turn> =>
    createSession(enigma, { level, ...readStart(text) });
  const typed = words.join(' ');
  if (typed.trim() === '') throw usageError('The scramble is empty.');
  const session =
    words.length === 1 && namesFile(context, typed)
      ? parseSource(await readSource(context, typed), start)
      : start(typed);

  const search = startSolve(session.state, { ...limitsOf(flags), optimal: flags.optimal });
  const found = await finishSearch(context, search, describeProgress);
  const result = { ...found, game: enigma.id, options: session.options };
  const bound = `No solution has fewer than ${counted(found.lowerBound, 'turn')}.`;
  if (found.status === 'unknown') {
    const lines = [undecided(found.reason), ...(found.lowerBound > 1 ? [bound] : [])];
    return { result, lines, aside: flags.save === '-' };
  }
  const solution = formatTurns(found.turns);
  const length = ` ${counted(found.turns.length, 'turn')}`;
  const verdict: Line = [
    styled('green', 'Solved:'),
    found.optimal ? `${length}, the fewest possible.` : `${length}. ${bound}`,
  ];
  const report = {
    result: { ...result, solution },
    lines: solution ? [solution, verdict] : [verdict],
  };
  return withSave(context, report, flags, { session, moves: found.turns });
}
