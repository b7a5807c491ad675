import { findPath, gridFromRows } from '@parlour/grid-pathfinding';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { trail } from './trail';

const row = fc.array(fc.constantFrom(1, 1, 1, 2, 9), { minLength: 9, maxLength: 9 });
const rows = fc.array(row, { minLength: 9, maxLength: 9 });
const cell = fc.record({ x: fc.nat(8), y: fc.nat(8) });

it.each([
  { neighbours: 4 },
  { neighbours: 8 },
  ...['odd-r', 'even-r', 'odd-q', 'even-q'].map((hex) => ({ neighbours: 6, hex })),
])("walks the cells of the package's path, with %j", (options) => {
  const property = fc.property(rows, cell, cell, (costs, from, to) => {
    const grid = gridFromRows(costs, { ...options, legend: { 1: 1, 2: 2, 9: 9 } });
    const { waypoints, cells } = findPath(grid, from, to);
    expect([...trail(grid, waypoints)]).toEqual(cells);
  });
  fc.assert(property);
});
