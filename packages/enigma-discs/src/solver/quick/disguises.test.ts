import { expect, it } from 'vitest';
import {
  allTurns,
  applyTurns,
  getLevel,
  isSolved,
  scrambleTurns,
  solve,
  solved,
} from '../../index';
import { turnIndex } from '../../puzzle/turns';
import { listDisguises } from './disguises';

it('poses eight different problems, whose solutions all solve the position', () => {
  const state = applyTurns(solved, scrambleTurns(7, { seed: 1 }));
  const disguises = listDisguises(state, getLevel());
  expect(new Set(disguises.map(({ points }) => points.join())).size).toBe(8);
  for (const { points, translate } of disguises) {
    const { turns } = solve({
      stones: solved.stones.map((place) => Math.floor(points[3 * place] / 3)),
      twists: solved.stones.map((place) => (3 - (points[3 * place] % 3)) % 3),
      bones: solved.bones.map((place) => points[30 + place] - 30),
    });
    const translated = translate(turns.map(turnIndex)).map((turn) => allTurns[turn]);
    expect(isSolved(applyTurns(state, translated))).toBe(true);
  }
});
