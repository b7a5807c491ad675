import { expect, it } from 'vitest';
import { countStart, countWin, emptyTally } from './statistics';

const win = { score: 1100, ms: 60_000, moves: 200 };
const playAndWin = (tally, result = win) => countWin(countStart(tally), result);

it('keeps each best result, from whichever game', () => {
  const tally = playAndWin(playAndWin(emptyTally), { score: 1150, ms: 90_000, moves: 150 });
  expect(tally).toMatchObject({
    played: 2,
    won: 2,
    bestScore: 1150,
    bestMs: 60_000,
    fewestMoves: 150,
  });
});

it('ends a streak when a game is left for another', () => {
  const underWay = countStart(playAndWin(playAndWin(emptyTally)));
  expect(underWay.streak).toBe(2);
  expect(playAndWin(underWay)).toMatchObject({ played: 4, won: 3, streak: 1, longestStreak: 2 });
});

it('never counts more wins than games', () => {
  expect(countWin(emptyTally, win)).toMatchObject({ played: 1, won: 1 });
});
