import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  allTurns,
  applyTurns,
  invertTurns,
  isSolved,
  levels,
  parseTurns,
  scrambleTurns,
  solve,
  solved,
  startSolve,
} from '../index';
import { anyTurns, codeOf } from '../testing/oracles';

const lineOf = (scramble) => ({
  state: applyTurns(solved, scramble),
  turns: invertTurns(scramble),
});
const long = lineOf(scrambleTurns(60, { seed: 2 }));

it('leads to the solved puzzle with no search, even click by click', () => {
  let { state } = long;
  let line = long;
  for (
    let left = long.turns.reduce((sum, turn) => sum + Math.abs(turn.clicks), 0);
    left > 0;
    left--
  ) {
    const { turns, work } = solve(state, { line });
    expect(work).toBe(0);
    line = { state, turns };
    state = applyTurns(state, [{ ...turns[0], clicks: Math.sign(turns[0].clicks) }]);
  }
  expect(solve(state, { line })).toMatchObject({ turns: [], optimal: true });
});

it('gives hints that get nearer at each turn, however the line wanders', () => {
  fc.assert(
    fc.property(anyTurns, fc.constantFrom(...levels), fc.nat(), (scramble, level, pick) => {
      const line = lineOf(scramble);
      let { state } = line;
      state = applyTurns(state, line.turns.slice(0, pick % (scramble.length + 1)));
      for (let most = scramble.length, last = line; !isSolved(state, { level }); ) {
        const { turns } = solve(state, { line: last, level, maxMemoryMb: 32 });
        expect(isSolved(applyTurns(state, turns), { level })).toBe(true);
        expect(turns.length).toBeLessThanOrEqual(most);
        [most, last] = [turns.length - 1, { state, turns }];
        state = applyTurns(state, turns.slice(0, 1));
      }
    }),
    { numRuns: 40 },
  );
});

it('has an answer at once after a stray turn, and goes on to better it', () => {
  const line = lineOf(parseTurns("U D U2 D' U3 D2"));
  const stray = allTurns.find(({ disc }) => disc !== line.turns[0].disc);
  const state = applyTurns(line.state, [stray]);
  expect(solve(state, { line, maxWork: 0 })).toMatchObject({
    turns: [...invertTurns([stray]), ...line.turns],
    optimal: false,
    reason: 'work',
  });
  expect(solve(state, { line }).optimal).toBe(true);
});

it('calls the rest of a line shortest only with a bound or a proof', () => {
  const line = lineOf(scrambleTurns(9, { seed: 2 }));
  const state = applyTurns(line.state, line.turns.slice(0, 2));
  const bounded = { ...line, lowerBound: solve(line.state).lowerBound };
  expect(solve(state, { line })).toMatchObject({ optimal: false, work: 0 });
  expect(solve(state, { line: bounded })).toMatchObject({ optimal: true, lowerBound: 7, work: 0 });
  expect(solve(state, { line, optimal: true })).toMatchObject({ optimal: true, lowerBound: 7 });
  expect(solve(long.state, { line: long, optimal: true, maxWork: 9 }).status).toBe('unknown');
});

it('passes over a line that does not solve', () => {
  const line = { state: long.state, turns: long.turns.slice(1) };
  expect(solve(long.state, { line, maxWork: 0 }).status).toBe('unknown');
});

it.each([
  ['invalid-option', null],
  ['invalid-option', long.turns],
  ['invalid-option', { ...long, lowerBound: 61 }],
  ['invalid-state', { turns: [] }],
  ['invalid-turn', { state: solved, turns: 'U' }],
])('refuses a malformed line as %s', (code, line) => {
  expect(codeOf(() => startSolve(solved, { line }))).toBe(code);
});
