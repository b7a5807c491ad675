import assert from 'node:assert/strict';
import {
  applyTurns,
  isSolved,
  type LevelChoice,
  type SolveResult,
  type State,
} from '@parlour/enigma-discs';
import { readJsonData } from '../reference-data';

/** A position of the full puzzle with its proven optimal length. */
export interface Scramble extends State {
  id: string;
  scramble: string | null;
  stickers: number[];
  optimalTurns: number;
  turnSolution: string;
}

export function readScrambles(): Scramble[] {
  return readJsonData<{ cases: Scramble[] }>('enigma/scrambles.json').cases;
}

/** The length of a solution, after replaying it. */
export function replayed(
  state: State,
  result: SolveResult,
  level?: LevelChoice,
): number | undefined {
  if (result.status !== 'solved') return undefined;
  assert.ok(isSolved(applyTurns(state, result.turns), { level }), 'A solution does not solve.');
  return result.turns.length;
}
