import { expect, it } from 'vitest';
import { createSlidingGame, nextMove, order, rateWin, startSolve, toPlan } from '.';

it('leads along a solution to its end', () => {
  const game = createSlidingGame(order);
  let state = game.setup({ size: 3, seed: 1 });
  const { moves } = startSolve(order, state).step(Infinity);
  const plan = toPlan(game, state, moves);
  for (const _ of moves) state = game.apply(state, nextMove(plan, state));
  expect([game.outcome(state), nextMove(plan, state)]).toEqual([{ status: 'won' }, undefined]);
});

it.each([
  ['perfect', 9, false, { cost: 9, optimal: true }],
  ['helped', 9, true, { cost: 9, optimal: true }],
  ['helped', 11, true, undefined],
  ['solved', 11, false, { cost: 9, optimal: true }],
  ['solved', 9, false, { cost: 9, optimal: false }],
  ['solved', 9, false, undefined],
])('rates as %s %i moves, helped: %s, against %j', (rating, moveCount, helped, par) => {
  expect(rateWin({ moveCount, helped, par })).toBe(rating);
});
