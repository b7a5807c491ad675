import { expect, it } from 'vitest';
import { connected, createGrid, findPath, parseGrid, prepare, regionOf } from '../index';
import { allCells, keyOf, Model } from '../testing/model';
import { anyGrid, editAtRandom, forSeeds } from '../testing/random-grids';

it('puts two cells in one region exactly if steps in either direction join them', () => {
  forSeeds(200, (dice) => {
    const grid = anyGrid(dice);
    prepare(grid);
    if (dice.chance(0.5)) editAtRandom(dice, grid);
    const model = new Model(grid, []);
    const open = allCells(grid).filter((cell) => grid.isOpen(cell));
    const groups = new Map(open.map((cell) => [keyOf(cell), keyOf(cell)]));
    const root = (key) => (groups.get(key) === key ? key : root(groups.get(key)));
    for (const cell of open) {
      for (const { to } of model.steps(cell)) groups.set(root(keyOf(cell)), root(keyOf(to)));
    }
    const one = dice.pick(open);
    expect(open.map((cell) => connected(grid, one, cell))).toEqual(
      open.map((cell) => root(keyOf(cell)) === root(keyOf(one))),
    );
  });
});

it('answers an unreachable goal without work, also after edits elsewhere', () => {
  const grid = parseGrid('..#..\n..#..\n..#..');
  const cross = (options) => findPath(grid, { x: 0, y: 0 }, { x: 4, y: 0 }, options);
  prepare(grid);
  grid.setCost({ x: 0, y: 2 }, Infinity);
  expect(cross()).toMatchObject({ status: 'unreachable', cause: 'no-route', work: 0 });
  expect(cross({ turnCost: 1 }).work).toBe(0);
  expect(cross({ costs: { '#': 5 } }).cost).toBe(8);
  expect(regionOf(grid, { x: 2, y: 0 })).toBeUndefined();
  grid.setCost({ x: 2, y: 2 }, 1);
  expect(cross().cost).toBe(8);
});

it('uses the graph until an edit changes something', () => {
  const grid = createGrid({ width: 40, height: 40 });
  const used = () => findPath(grid, { x: 0, y: 0 }, { x: 9, y: 9 }).algorithm;
  prepare(grid);
  grid.setCost({ x: 5, y: 5 }, 1);
  expect([grid.prepared, used()]).toEqual([true, 'subgoal-graph']);
  grid.setCost({ x: 5, y: 5 }, Infinity);
  expect([grid.prepared, used()]).toEqual([false, 'jump-point']);
  prepare(grid);
  expect([grid.prepared, used()]).toEqual([true, 'subgoal-graph']);
});

it.each([
  [
    'rooms',
    8,
    128,
    'subgoal-graph',
    ({ x, y }) => (x % 8 === 0 ? y % 8 !== 3 : y % 8 === 0 && x % 8 !== 5),
  ],
  [
    'round lakes in open country',
    8,
    256,
    'jump-point',
    ({ x, y }) => Math.hypot((x % 85) - 42, (y % 85) - 42) < 25,
  ],
  ['a small field of posts', 4, 30, 'a-star', ({ x, y }) => x % 3 === 1 && y % 3 === 1],
])('keeps the graph only where it pays: %s', (_, neighbours, side, algorithm, isWall) => {
  const cost = (cell) => (isWall(cell) ? Infinity : 1);
  const grid = createGrid({ width: side, height: side, neighbours, cost });
  prepare(grid);
  expect(grid.prepared).toBe(true);
  expect(findPath(grid, { x: 2, y: 2 }, { x: 26, y: 26 }).algorithm).toBe(algorithm);
});
