import { expect, it } from 'vitest';
import { createGrid, findPath, prepare, reachable } from '../index';
import { SubgoalShortcuts } from '../prepare/prepare';
import { buildSubgoalGraph } from '../prepare/subgoal-graph';
import { Model } from '../testing/model';
import { forSeeds, paintBlock, plainGrid } from '../testing/random-grids';

/** `reachable` is the general search, which is itself held to a plain Dijkstra on small grids. */
function expectBestPaths(dice, grid, algorithms) {
  const start = dice.cell(grid);
  const range = reachable(grid, start);
  const model = new Model(grid, [start]);
  for (let query = 0; query < 12; query++) {
    const goal = dice.cell(grid);
    for (const algorithm of algorithms) {
      const result = findPath(grid, start, goal, { algorithm });
      expect(result.status).toBe(range.has(goal) ? 'found' : 'unreachable');
      if (result.status !== 'found') continue;
      expect(result.cost).toBeCloseTo(range.costTo(goal), 9);
      expect(result.cells.at(-1)).toEqual(goal);
      expect(result.waypoints).toHaveLength(result.steps === 0 ? 1 : result.turns + 2);
      expect(model.allows(result)).toBe(true);
    }
  }
}

it.each([4, 8])('jumps and subgoals find the best paths with %i neighbours', (neighbours) => {
  forSeeds(120, (dice) => {
    const grid = plainGrid(dice, neighbours);
    const open = reachable(grid, dice.cells(grid, 9), { maxSteps: 0 }).cells[0];
    prepare(grid);
    // The graph must be right even where `prepare` would find that it does not pay.
    grid.derived.shortcuts = new SubgoalShortcuts(buildSubgoalGraph(grid));
    if (open) expect(findPath(grid, open, open).algorithm).toBe('subgoal-graph');
    expectBestPaths(dice, grid, ['auto', 'jump-point', 'a-star']);
    paintBlock(dice, grid, open && dice.chance(0.5) ? grid.getCost(open) : Infinity);
    expectBestPaths(dice, grid, ['auto', 'jump-point']);
  });
});

it('finds the best paths across patches of terrain', () => {
  forSeeds(120, (dice) => {
    const grid = createGrid({
      width: 36,
      height: 30,
      neighbours: dice.pick([4, 8, 8, 8]),
      cutCorners: dice.pick(['never', 'past-one', 'always']),
      diagonalCost: dice.pick([1, 1.1, Math.SQRT2, 1.9, 2]),
    });
    for (let round = 0; round < 2; round++) {
      for (let patch = 0; patch < 8; patch++) {
        paintBlock(dice, grid, dice.pick([0.7, 1, 2, 3, 170, Infinity]));
        const cell = dice.cell(grid);
        grid.setEdge(cell, dice.pick(grid.adjacent(cell)), false);
      }
      expectBestPaths(dice, grid, ['auto']);
    }
  });
});

it('works on the largest grid, and expands little for a short path', () => {
  const grid = createGrid({ width: 4096, height: 4096, neighbours: 8 });
  for (let y = 0; y < 4095; y++) grid.setCost({ x: 2000, y }, Infinity);
  const cross = () => findPath(grid, { x: 0, y: 0 }, { x: 4095, y: 0 }, { cells: false });
  const cost = 2 * 4095 + 2 + 4093 * (Math.SQRT2 - 1);
  expect(cross().cost).toBeCloseTo(cost, 6);
  for (const options of [{}, { turnCost: 1 }, { algorithm: 'a-star' }]) {
    expect(findPath(grid, { x: 4090, y: 4090 }, { x: 4095, y: 4093 }, options).work).toBeLessThan(
      50,
    );
  }
  prepare(grid);
  expect(cross()).toMatchObject({ algorithm: 'subgoal-graph', cost: expect.closeTo(cost, 6) });
});
