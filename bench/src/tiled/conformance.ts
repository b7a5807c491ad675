import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { parseTiledMap, type TiledMap } from '@parlour/grid-pathfinding/tiled';
import { dataPath, readData } from '../reference-data';
import type { Check } from '../suites';
import { type PlainMap, readPlainly } from './plain-reader';

const FLAGS = 2 ** 28;

/** Grids' sizes and layouts that the header alone does not give. */
const SHAPES: Readonly<Record<string, object>> = {
  'hexagonal-mini.tmx': { hex: 'odd-r', neighbours: 6 },
};

/** Every cell of the grid, with the tile that each layer stores for it. */
function* cellsOf({ grid, origin }: TiledMap, plain: PlainMap) {
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const stored = plain.layers.map(
        ({ tiles }) => tiles.get(`${x + origin.x},${y + origin.y}`) ?? 0,
      );
      yield { cell: { x, y }, index: y * grid.width + x, stored };
    }
  }
}

function compareTiles(file: string, text: string, plain: PlainMap): void {
  const map = parseTiledMap(text);
  const { hex, neighbours, width, height } = map.grid;
  assert.deepEqual({ hex, neighbours }, SHAPES[file] ?? { hex: undefined, neighbours: 4 });
  assert.deepEqual([map.tileWidth, map.tileHeight], plain.tileSize);
  assert.deepEqual({ ...map.origin, width, height }, plain.area);
  assert.deepEqual(
    map.layers.map(({ name }) => name),
    plain.layers.map(({ name }) => name),
  );
  for (const { index, stored } of cellsOf(map, plain)) {
    assert.deepEqual(
      map.layers.map(({ tiles, flips }) => flips[index]! * FLAGS + tiles[index]!),
      stored,
    );
  }
}

function compareChoices(text: string, plain: PlainMap): void {
  const tilesets = Object.fromEntries(plain.external.map((source) => [source, null]));
  const expectBlocked = (blocked: object, rule: (stored: number[]) => boolean): void => {
    const map = parseTiledMap(text, { blocked, tilesets });
    for (const { cell, stored } of cellsOf(map, plain)) {
      assert.equal(!map.grid.isOpen(cell), rule(stored), JSON.stringify({ blocked, cell }));
    }
  };
  const holding = (ids: number[]) => (stored: number[]) =>
    stored.some((tile) => ids.includes(tile % FLAGS));
  plain.layers.forEach(({ name, tiles }, i) => {
    expectBlocked({ layer: name }, (stored) => stored[i] !== 0);
    const id = ([...tiles.values()].find(Boolean) ?? 1) % FLAGS;
    expectBlocked({ id }, holding([id]));
  });
  expectBlocked({ empty: true }, (stored) => !stored.some(Boolean));
  for (const [property, ids] of plain.flagged) expectBlocked({ property }, holding(ids));
}

function compareObjects(text: string, plain: PlainMap): void {
  const objects = parseTiledMap(text).objects.map(({ id, name, x, y, tile = 0, flips = 0 }) => ({
    id,
    name,
    x,
    y,
    gid: flips * FLAGS + tile,
  }));
  assert.deepEqual(objects, plain.objects);
}

export function* checks(): Iterable<Check> {
  for (const file of readdirSync(dataPath('paths/tiled'))) {
    const text = readData(`paths/tiled/${file}`);
    const plain = readPlainly(text);
    yield { name: `${file}: size and tiles`, run: () => compareTiles(file, text, plain) };
    yield { name: `${file}: blocked cells`, run: () => compareChoices(text, plain) };
    yield { name: `${file}: objects`, run: () => compareObjects(text, plain) };
  }
}
