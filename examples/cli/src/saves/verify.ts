import { isParlourError, type Outcome } from '@parlour/undo-log';
import type { Context, Report } from '../frame/context';
import { parseSource, readSource } from '../frame/reading';
import { type Line, styled } from '../terminal/lines';
import { counted, listed } from '../terminal/words';
import { type OpenSave, openSave } from './open';

/** The errors that prove a save wrong. Any other says only that it cannot be checked here. */
const FLAWS = new Set([
  'save-corrupted',
  'save-truncated',
  'save-illegal-move',
  'save-invalid-options',
  'invalid-rules',
]);

function describeOutcome(outcome: Outcome | undefined): string {
  if (!outcome) return 'unfinished';
  return outcome.winners?.length ? `won by ${listed(outcome.winners, 'and')}` : outcome.status;
}

function verified({ game, title, options, outcome, moves }: OpenSave): Report {
  const standing = `${describeOutcome(outcome)} after ${counted(moves.length, 'move')}`;
  return {
    result: { status: 'valid', game, options, moveCount: moves.length, outcome: outcome ?? null },
    lines: [[styled('green', 'Valid:'), ` ${title}; ${standing}.`]],
  };
}

function replayed(save: OpenSave): Report {
  const { result, lines } = verified(save);
  function* all(): Generator<Line> {
    yield* save.replay();
    yield* lines;
  }
  return { result: { ...result, moves: save.moves, state: save.state }, lines: all() };
}

async function judge(
  context: Context,
  file: string,
  report: (save: OpenSave) => Report,
): Promise<Report> {
  return parseSource(await readSource(context, file, 'save'), (text): Report => {
    try {
      return report(openSave(text));
    } catch (error) {
      if (!isParlourError(error) || !FLAWS.has(error.code)) throw error;
      const { code, message, details } = error;
      return {
        result: { status: 'invalid', code, message, details },
        lines: [[styled('red', 'Invalid:'), ` ${message}`]],
      };
    }
  });
}

export function verifySave(context: Context, file: string): Promise<Report> {
  return judge(context, file, verified);
}

export function replaySave(context: Context, file: string): Promise<Report> {
  return judge(context, file, replayed);
}
