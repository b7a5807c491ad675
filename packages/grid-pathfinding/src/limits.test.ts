import { expect, it } from 'vitest';
import {
  createGrid,
  findPath,
  gridFromRows,
  parseGrid,
  parseMovingAiMap,
  parseMovingAiScenarios,
} from './index';
import { parseTiledMap } from './tiled';
import { mapOf } from './tiled/testing/maps';

const corner = { x: 0, y: 0 };
const many = (length, item) => Array.from({ length }, (_, index) => item(index));
const properties = many(2048, (index) => ({ name: `p${index}`, value: 1 }));
const heirs = (objects, fields) => mapOf(1, 1, { type: 'objectgroup', objects }, fields);

it.each([
  ['a side', 4096, () => createGrid({ width: 1, height: 4097 })],
  ['a row', 4096, () => gridFromRows([Array(4097).fill(1)])],
  ['a drawn row', 4096, () => parseGrid('.'.repeat(4097))],
  ['a drawing', 4096, () => parseGrid('.\n'.repeat(4097))],
  ['a header', 4096, () => parseMovingAiMap('height 4097')],
  [
    'terrains',
    65_535,
    () => createGrid({ width: 256, height: 256, terrain: ({ x, y }) => `${x} ${y}` }),
  ],
  ["a map's text", 3 * 2 ** 24, () => parseGrid('.'.repeat(3 * 2 ** 24 + 1))],
  ['scenarios', 2 ** 25, () => parseMovingAiScenarios(' '.repeat(2 ** 25 + 1))],
  ...[parseGrid, parseMovingAiMap, parseMovingAiScenarios].map((parse) => [
    `lines in ${parse.name}`,
    2 ** 20,
    () => parse('\n'.repeat(2 ** 20)),
  ]),
  ['a Tiled file', 2 ** 28, () => parseTiledMap(' '.repeat(2 ** 28 + 1))],
  ['a Tiled side', 4096, () => parseTiledMap(mapOf(4097, 1, { data: [] }))],
  [
    'chunks',
    2 ** 18,
    () =>
      parseTiledMap(
        mapOf(1, 1, { chunks: Array(2 ** 18 + 1).fill({ ...corner, width: 1, height: 1 }) }),
      ),
  ],
  [
    'inherited properties',
    2 ** 22,
    () =>
      parseTiledMap(
        heirs(Array(2049).fill({ gid: 1 }), {
          tilesets: [{ firstgid: 1, tiles: [{ id: 0, properties }] }],
        }),
      ),
  ],
])('refuses %s just past the limit of %i', (_, limit, call) => {
  expect(call).toThrow(
    expect.objectContaining({ code: 'too-large', details: expect.objectContaining({ limit }) }),
  );
});

it('takes the largest unit and the dearest cost, and nothing more', () => {
  const grid = createGrid({ width: 65, height: 65, cost: 1e15 });
  expect(findPath(grid, corner, { x: 1, y: 0 }, { size: 64 }).cost).toBe(1e15);
  expect(() => findPath(grid, corner, corner, { size: 65 })).toThrow(/from 1 to 64/);
  expect(() => grid.setCost(corner, 1e15 + 1)).toThrow(/from 0 to 1e15/);
});
