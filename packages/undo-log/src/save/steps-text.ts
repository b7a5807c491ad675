// The steps of a branch as text, with spaces between them. A number is an index into the save's moves.
//
//   4        a step of one move          4+7x3    one step: move 4, then move 7 three times
//   4*600    600 such steps in a row     4+7:2    a step with the save's label 2
import { corrupted } from './format';

/** `count` equal steps. Each plays every run's move `times` times. */
export interface StepRun {
  readonly runs: readonly { readonly move: number; readonly times: number }[];
  readonly label: number | undefined;
  readonly count: number;
}

/** Joins words, writing a run of equal ones as the word, `sign` and their number. */
function joinRuns(words: readonly (string | number)[], sign: string, separator: string): string {
  const parts: (string | number)[] = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (words[end] === words[start]) end++;
    parts.push(end - start > 1 ? `${words[start]}${sign}${end - start}` : words[start]!);
  }
  return parts.join(separator);
}

export function formatStep(moves: readonly number[], label: number | undefined): string {
  return joinRuns(moves, 'x', '+') + (label === undefined ? '' : `:${label}`);
}

export function formatSteps(steps: readonly string[]): string {
  return joinRuns(steps, '*', ' ');
}

const STEP = /^([\dx+]+)(?::(\d+))?(?:\*([1-9]\d*))?$/;
const RUN = /^(\d+)(?:x([1-9]\d*))?$/;

/** Reads steps one by one. An error names the move after the `movesRead` so far. */
export function* parseSteps(text: string, movesRead: () => number): Generator<StepRun> {
  function unreadable(): Error {
    const move = movesRead() + 1;
    return corrupted(`move ${move} cannot be read`, { move });
  }
  for (const [word] of text.matchAll(/[^ ]+/g)) {
    const [, list, label, count = 1] = STEP.exec(word) ?? [];
    if (list === undefined) throw unreadable();
    const runs = list.split('+').map((run) => {
      const [, move, times = 1] = RUN.exec(run) ?? [];
      if (move === undefined) throw unreadable();
      return { move: Number(move), times: Number(times) };
    });
    yield { runs, label: label === undefined ? label : Number(label), count: Number(count) };
  }
}

function movesIn({ runs, count }: StepRun): number {
  return count * runs.reduce((sum, { times }) => sum + times, 0);
}

/** The moves in the steps, up to the first that cannot be read. */
export function countMoves(text: string): number {
  let moves = 0;
  try {
    for (const step of parseSteps(text, () => moves)) moves += movesIn(step);
  } catch {
    // Replaying stops at the same place, and says what is wrong there.
  }
  return moves;
}
