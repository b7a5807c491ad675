import { describe, expect, it } from 'vitest';
import {
  createGrid,
  fieldOfView,
  findAnyAnglePath,
  findPath,
  lineOfSight,
  parseGrid,
  smoothPath,
} from '../index';
import { allCells, keyOf, same } from '../testing/model';
import { anyGrid, forSeeds, plainGrid } from '../testing/random-grids';

/** Whether the line between two centres passes through the inside of a square, by sampling. */
function crosses(a, b, cell) {
  return Array.from({ length: 400 }, (_, i) => (i + 0.37) / 400).some(
    (t) =>
      Math.abs(a.x + t * (b.x - a.x) - cell.x) < 0.5 &&
      Math.abs(a.y + t * (b.y - a.y) - cell.y) < 0.5,
  );
}

describe('lineOfSight', () => {
  it('is blocked by exactly the squares that the line crosses', () => {
    const grid = createGrid({ width: 7, height: 7 });
    forSeeds(600, (dice) => {
      const [a, b, wall] = [dice.cell(grid), dice.cell(grid), dice.cell(grid)];
      const hidden = !same(wall, a) && !same(wall, b) && crosses(a, b, wall);
      expect(lineOfSight(grid, a, b, { opaque: [wall] })).toBe(!hidden);
    });
  });

  it('is the same both ways on any grid, and clear if nothing is opaque', () => {
    forSeeds(600, (dice) => {
      const grid = anyGrid(dice);
      const [a, b] = [dice.cell(grid), dice.cell(grid)];
      expect(lineOfSight(grid, a, b)).toBe(lineOfSight(grid, b, a));
      const { width, height, neighbours, hex, wrap } = grid;
      expect(lineOfSight(createGrid({ width, height, neighbours, hex, wrap }), a, b)).toBe(true);
    });
  });

  it('stops at a wall and between touching corners, but not at a ledge', () => {
    const [a, b] = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ];
    const grid = parseGrid('..');
    grid.setEdge(a, b, false);
    expect(lineOfSight(grid, a, b)).toBe(true);
    grid.setWall(a, b, true);
    expect(lineOfSight(grid, a, b)).toBe(false);
    expect(lineOfSight(parseGrid('.#\n#.'), a, { x: 1, y: 1 })).toBe(false);
  });
});

describe('fieldOfView', () => {
  it('holds each cell in the line of sight, and no other open one', () => {
    forSeeds(300, (dice) => {
      const grid = dice.chance(0.2) ? plainGrid(dice, 8) : anyGrid(dice);
      const eye = dice.cell(grid);
      const seen = new Set(fieldOfView(grid, eye).map(keyOf));
      const wrong = allCells(grid).filter((cell) =>
        lineOfSight(grid, eye, cell)
          ? !seen.has(keyOf(cell))
          : grid.isOpen(cell) && seen.has(keyOf(cell)),
      );
      expect(wrong).toEqual([]);
    });
  });

  it('shows the walls of a corridor along their whole length', () => {
    const grid = parseGrid('########\n........\n########');
    expect(fieldOfView(grid, { x: 0, y: 1 })).toHaveLength(24);
  });

  it('ends at the radius', () => {
    const count = (neighbours) =>
      fieldOfView(createGrid({ width: 9, height: 9, neighbours }), { x: 4, y: 4 }, { radius: 2 })
        .length;
    expect([count(4), count(6)]).toEqual([13, 19]);
  });
});

describe('lines at any angle', () => {
  const lengthOf = (points) =>
    points
      .slice(1)
      .reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);

  it('cross no blocked cell, and are no longer than the path along the grid', () => {
    forSeeds(120, (dice) => {
      const grid = plainGrid(dice, dice.pick([4, 8]));
      const [start, goal] = [dice.cell(grid), dice.cell(grid)];
      const path = findPath(grid, start, goal);
      const free = findAnyAnglePath(grid, start, goal);
      expect([free.status, free.cause]).toEqual([path.status, path.cause]);
      if (path.status !== 'found') return;
      expect(free.cost).toBeCloseTo(lengthOf(free.waypoints) * grid.getCost(start), 9);
      for (const points of [
        free.waypoints,
        smoothPath(grid, path.cells),
        smoothPath(grid, path.waypoints),
      ]) {
        expect([points[0], points.at(-1)]).toEqual([start, goal]);
        expect(lengthOf(points)).toBeLessThan(lengthOf(path.cells) + 1e-9);
        expect(points.slice(1).every((point, i) => lineOfSight(grid, points[i], point))).toBe(true);
      }
    });
  });

  it('go straight over open ground, round dear ground, and through links', () => {
    const [start, goal] = [
      { x: 0, y: 0 },
      { x: 4, y: 1 },
    ];
    const grid = parseGrid('..~..\n..~..\n.....', { legend: { '.': 1, '~': 9 } });
    const { cells } = findPath(grid, start, goal);
    expect(smoothPath(grid, cells, { costs: { '~': 1 } })).toEqual([start, goal]);
    expect(smoothPath(grid, cells).some(({ y }) => y === 2)).toBe(true);
    expect(findAnyAnglePath(grid, start, goal).waypoints.some(({ y }) => y === 2)).toBe(true);
    expect(findAnyAnglePath(grid, start, goal, { maxWork: 1 }).reason).toBe('work');
    const entrance = { x: 1, y: 0 };
    grid.addLink(entrance, goal);
    expect(findAnyAnglePath(grid, start, goal)).toMatchObject({
      cost: 2,
      waypoints: [start, entrance, goal],
    });
    expect(smoothPath(grid, [start, entrance, goal])).toEqual([start, entrance, goal]);
  });
});
