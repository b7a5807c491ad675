import { expect, it } from 'vitest';
import { searchStates, startSearchStates } from '../index';
import { forSeeds } from '../testing/random-grids';

const STATES = 14;

/** A random graph with each state's cost to state 0, by Bellman and Ford. */
function randomProblem(dice) {
  const edges = Array.from({ length: STATES }, () =>
    Array.from({ length: dice.below(4) }, () => ({
      state: dice.below(STATES),
      cost: dice.below(6),
    })),
  );
  const toGoal = (costOf) => {
    let left = edges.map((_, state) => (state === 0 ? 0 : Infinity));
    for (const _ of edges) {
      left = left.map((known, state) =>
        Math.min(known, ...edges[state].map((e) => costOf(e) + left[e.state])),
      );
    }
    return left;
  };
  const costs = toGoal((edge) => edge.cost);
  // A lower bound, but not a consistent one.
  const estimates = costs.map((cost) => cost * (0.01 + 0.99 * dice.next()));
  const problem = {
    start: STATES - 1,
    neighbours: (state) => edges[state].map((edge) => ({ ...edge, move: edge })),
    isGoal: (state) => state === 0,
    estimate: (state) => estimates[state],
  };
  return { problem, cost: costs.at(-1), moves: toGoal(() => 1).at(-1) };
}

it('finds the least cost, a cost within its weight, or the fewest moves', () => {
  forSeeds(400, (dice) => {
    const { problem, cost, moves } = randomProblem(dice);
    const results = [{}, { weight: 2 }, { algorithm: 'bfs' }].map((options) =>
      searchStates(problem, options),
    );
    for (const result of results)
      expect(result.status).toBe(cost < Infinity ? 'found' : 'unreachable');
    if (cost === Infinity) return;
    expect(results[0]).toMatchObject({ cost, optimal: true });
    expect(results[1].cost).toBeLessThanOrEqual(2 * cost);
    expect(results[2].moves).toHaveLength(moves);
    for (const result of results) {
      expect(result.states).toEqual([problem.start, ...result.moves.map((move) => move.state)]);
      expect(result.moves.reduce((sum, move) => sum + move.cost, 0)).toBe(result.cost);
      if (result.optimal) expect(result.cost).toBe(cost);
    }
    for (const algorithm of ['a-star', 'bfs']) {
      expect(searchStates(problem, { algorithm, maxCost: cost }).cost).toBe(cost);
    }
  });
});

const endless = {
  start: 0,
  neighbours: (state) => [{ move: 'up', state: state + 1 }],
  isGoal: () => false,
};

it('stops at each of its limits', () => {
  expect(searchStates(endless, { maxWork: 9 })).toEqual({
    status: 'unknown',
    reason: 'work',
    work: 9,
  });
  expect(searchStates(endless, { maxMemoryMb: 0.1 }).reason).toBe('memory');
  expect(searchStates(endless, { maxCost: 9 }).status).toBe('unreachable');
  const search = startSearchStates(endless);
  expect(search.step(5)).toEqual({ status: 'running', work: 5 });
  expect(search.stop().reason).toBe('stopped');
});

it.each([
  [{ start: [] }, 'invalid-option'],
  [{ isGoal: undefined }, 'invalid-option'],
  [{ estimate: () => Number.NaN }, 'invalid-cost'],
  [{ neighbours: () => [{ state: 1, cost: -1 }] }, 'invalid-cost'],
])('refuses a malformed problem (%#)', (change, code) => {
  expect(() => searchStates({ ...endless, ...change })).toThrow(expect.objectContaining({ code }));
});

it.each([[undefined], [2], [[2]], [[null]], [[{ x: 1 }]]])(
  'names the fault when neighbours returns %j',
  (returned) => {
    const problem = { start: 1, neighbours: () => returned, isGoal: () => false };
    expect(() => searchStates(problem)).toThrow(/neighbours must return a list of/);
  },
);
