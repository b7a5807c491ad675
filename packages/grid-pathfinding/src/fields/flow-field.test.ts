import { expect, it } from 'vitest';
import { createGrid, findPath, flowField, parseGrid } from '../index';
import { allCells, Model, same } from '../testing/model';
import { anyGrid, editAtRandom, forSeeds } from '../testing/random-grids';

it('leads from every cell to a goal at the least cost, before and after an edit', () => {
  forSeeds(120, (dice) => {
    const grid = anyGrid(dice);
    const goals = dice.cells(grid, 3);
    const rules = {
      costs: dice.pick([undefined, { water: 0.5 }]),
      size: grid.hex ? 1 : dice.pick([1, 1, 2]),
      maxCost: dice.pick([undefined, 3]),
    };
    const field = flowField(grid, goals, rules);
    for (let round = 0; round < 2; round++) {
      const model = new Model(grid, [], rules);
      for (const cell of allCells(grid)) {
        const { cost = Infinity } = findPath(grid, cell, goals, rules);
        expect(field.costAt(cell)).toBeCloseTo(cost, 9);
        const next = field.next(cell);
        if (cost === Infinity) expect(field.pathFrom(cell)).toBeUndefined();
        else expect(goals).toContainEqual(field.pathFrom(cell).at(-1));
        if (!next) continue;
        const steps = model.steps(cell).filter(({ to }) => same(to, next));
        expect(Math.min(...steps.map((step) => step.cost)) + field.costAt(next)).toBeCloseTo(
          cost,
          9,
        );
      }
      editAtRandom(dice, grid);
    }
  });
});

it('flees by legal steps, never onto a goal, to somewhere no nearer', () => {
  forSeeds(120, (dice) => {
    const grid = anyGrid(dice);
    const goals = dice.cells(grid, 2);
    const field = flowField(grid, goals, { flee: true });
    const model = new Model(grid, []);
    for (const cell of allCells(grid)) {
      const next = field.next(cell);
      if (!next) continue;
      expect(model.steps(cell).some(({ to }) => same(to, next))).toBe(true);
      expect(goals).not.toContainEqual(next);
      expect(field.costAt(field.pathFrom(cell).at(-1))).toBeGreaterThan(field.costAt(cell));
    }
  });
});

it('flees out of a dead end when open country is worth the risk', () => {
  const grid = parseGrid(`...${'.'.repeat(30)}\n##.${'#'.repeat(30)}`);
  expect(flowField(grid, { x: 2, y: 1 }, { flee: true }).pathFrom({ x: 1, y: 0 }).at(-1).x).toBe(
    32,
  );
});

it('keeps out of avoided cells', () => {
  const field = flowField(parseGrid('...\n...'), { x: 2, y: 0 }, { avoid: [{ x: 1, y: 0 }] });
  expect(field.costAt({ x: 0, y: 0 })).toBe(4);
  expect(field.next({ x: 1, y: 0 })).toEqual({ x: 2, y: 0 });
});

it('keeps a bounded field to its own patch of a large map, to chase and to flee', () => {
  const grid = createGrid({ width: 1000, height: 1000 });
  const at = (x) => ({ x, y: 500 });
  const chase = flowField(grid, at(500), { maxCost: 2 });
  const flee = flowField(grid, at(500), { maxCost: 2, flee: true });
  expect(chase.pathFrom(at(502))).toEqual([at(502), at(501), at(500)]);
  expect(flee.costAt(flee.pathFrom(at(501)).at(-1))).toBe(2);
  for (const field of [chase, flee]) {
    for (const outside of [at(503), { x: 0, y: 0 }]) {
      expect(field.costAt(outside)).toBe(Infinity);
      expect(field.next(outside)).toBeUndefined();
      expect(field.pathFrom(outside)).toBeUndefined();
    }
  }
});
