import assert from 'node:assert/strict';
import { replay } from '@parlour/undo-log';
import { createSlidingGame, order, startSolve } from '../../../examples/beads/src/rules';
import type { Goal } from '../../../examples/beads/src/rules/sliding';
import { readData } from '../reference-data';

/** The most that solutions of the 15 puzzle may be longer than the optimal ones, on average. */
export const KORF_RATIO = 1.4;

/** Solves a puzzle within the app's memory limit, and replays the solution against the rules. */
export function solveChecked<Options, Position>(
  goal: Goal<Options, Position>,
  options: Options,
): { length: number; work: number } {
  const result = startSolve(goal, goal.deal(options), { maxMemoryMb: 400 }).step(Infinity);
  assert(result.status === 'found', `No solution for ${JSON.stringify(options)}`);
  const played = replay(createSlidingGame(goal), options, result.moves);
  assert(played.ok && played.outcome?.status === 'won');
  return { length: result.moves.length, work: result.work };
}

/** Korf's instances, turned half round so that the empty cell belongs last. */
export function solveKorf(): { length: number; work: number; optimal: number }[] {
  const lines = readData('sliding/korf100.txt')
    .split('\n')
    .filter((line) => /^\d/.test(line));
  return lines.map((line) => {
    const numbers = line.trim().split(/\s+/).map(Number);
    const cells = numbers
      .slice(1, 17)
      .reverse()
      .map((tile) => (16 - tile) % 16);
    return { ...solveChecked(order, { size: 4, cells }), optimal: numbers[17]! };
  });
}
