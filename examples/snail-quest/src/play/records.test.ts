import { expect, it } from 'vitest';
import { enterScore, rankOf } from './records';

const game = (started, score, stage = 0) => ({
  started,
  score,
  stage,
  hunt: 'classic',
  won: false,
  rewound: false,
});
const enter = (...games) => games.reduce(enterScore, { reached: 0, scores: [] });

it('keeps the ten best, the earlier of two equals first', () => {
  const { scores } = enter(
    ...Array.from({ length: 12 }, (_, index) => game(index, 100 * Math.min(index, 10))),
  );
  expect(scores.map(({ started }) => started)).toEqual([10, 11, 9, 8, 7, 6, 5, 4, 3, 2]);
});

it('gives a game one line, with its best score', () => {
  expect(enter(game(1, 300), game(1, 900, 1), game(1, 500)).scores).toEqual([game(1, 900, 1)]);
});

it('remembers the furthest level, even of a game with no score', () => {
  expect(enter(game(1, 0, 4), game(2, 0, 1))).toEqual({ reached: 4, scores: [] });
});

it('ranks a game only by the score that it was entered with', () => {
  const records = enter(game(1, 300), game(2, 900));
  expect(rankOf(records, game(1, 300))).toBe(2);
  expect(rankOf(records, game(2, 300))).toBeUndefined();
});
