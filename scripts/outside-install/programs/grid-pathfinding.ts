import { deepEqual, equal, ok, throws } from 'node:assert/strict';
import { findPath, parseMovingAiMap, prepare, reachable } from '@parlour/grid-pathfinding';

const grid = parseMovingAiMap('type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n', { neighbours: 4 });
prepare(grid);

const path = findPath(grid, { x: 0, y: 0 }, { x: 2, y: 0 });
ok(path.status === 'found');
equal(path.cost, 4);
deepEqual(path.cells[2], { x: 1, y: 1 });

const outline = findPath(grid, { x: 0, y: 0 }, { x: 2, y: 0 }, { cells: false });
ok(outline.status === 'found');
// @ts-expect-error The types must be real ones: this result has no cells.
equal(outline.cells, undefined);

equal(reachable(grid, { x: 0, y: 0 }, { maxSteps: 2 }).cells.length, 3);
throws(() => findPath(grid, { x: 0.5, y: 0 }, { x: 2, y: 0 }), { code: 'invalid-point' });
