import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTiledMap } from '.';
import { costsOf, errorOf, fixture, mapOf, tmxOf } from './testing/maps';

const [tmx, tmj] = [fixture('garden.tmx'), fixture('garden.tmj')];
const dataOf = ({ grid, cellAt, centreOf, ...data }) => data;
const withObjects = (objects, fields) => mapOf(4, 4, { type: 'objectgroup', objects }, fields);

describe('parseTiledMap', () => {
  it('gives the layers, objects, properties and tile size', () => {
    expect(parseTiledMap(tmx)).toMatchObject({
      origin: { x: 0, y: 0 },
      tileWidth: 16,
      properties: { story: 'Once\nupon a time', wind: { speed: 1.5 } },
      layers: [{ name: 'Ground' }, { groups: ['Büsche'], visible: false, offset: { x: 16, y: 0 } }],
      objects: [
        { name: 'Snail', class: 'start', shape: 'point', x: 20, cell: { x: 1, y: 2 } },
        { class: 'Pond', tile: 2, flips: 4, properties: { cost: 5 }, cell: { x: 2, y: 0 } },
        { shape: 'polygon', points: [{ x: 0 }, { x: 16 }, { y: 12 }], cell: { x: 1, y: 0 } },
      ],
    });
  });

  it.each([
    ['JSON', tmj],
    ['parsed JSON', JSON.parse(tmj)],
    ['JSON with a byte-order mark', `\uFEFF\n${tmj}`],
    ['TMX from Windows, after a blank line', `\uFEFF\n${tmx}`.replaceAll('\n', '\r\n')],
    ['TMX with capitals', tmx.replaceAll('"csv"', '"CSV"')],
  ])('reads the same from %s', (_, source) => {
    expect(dataOf(parseTiledMap(source))).toEqual(dataOf(parseTiledMap(tmx)));
  });

  it('lays the chunks of an infinite map on one grid', () => {
    const chunk = (x, y, tiles) => `<chunk x="${x}" y="${y}" width="2" height="1">${tiles}</chunk>`;
    const layer = (data) => `<layer><data encoding="csv">${data}</data></layer>`;
    const inside = layer(chunk(-2, -1, '1,2') + chunk(2, 0, '2,1')) + layer('');
    const map = parseTiledMap(tmxOf(9, 9, inside, 'infinite="1"'), {
      blocked: { empty: true },
      costs: { id: 2, cost: 2 },
    });
    expect(costsOf(map)).toBe('12#### ####21');
    expect(map.origin).toEqual({ x: -2, y: -1 });
    expect(map.cellAt({ x: -1, y: -1 })).toEqual({ x: 1, y: 0 });
    expect(map.cellAt({ x: -33, y: 0 })).toBeUndefined();
  });

  it('makes neighbours of the hexes that touch, wherever an infinite map starts', () => {
    const shift = fc.integer({ min: -3, max: 3 });
    const cases = [fc.constantFrom('x', 'y'), fc.constantFrom('odd', 'even'), shift, shift];
    fc.assert(
      fc.property(...cases, (staggeraxis, staggerindex, x, y) => {
        const chunks = [{ x, y, width: 4, height: 4, data: Array(16).fill(1) }];
        const fields = { orientation: 'hexagonal', hexsidelength: 8, staggeraxis, staggerindex };
        const map = parseTiledMap(mapOf(1, 1, { chunks }, { ...fields, infinite: true }), {
          neighbours: 8,
        });
        for (const cell of [
          { x: 1, y: 1 },
          { x: 2, y: 2 },
        ]) {
          const centre = map.centreOf(cell);
          const around = map.grid.adjacent(cell).map(map.centreOf);
          expect(
            around.filter((p) => Math.hypot(p.x - centre.x, p.y - centre.y) <= 16),
          ).toHaveLength(6);
          expect(map.cellAt({ x: centre.x + 5, y: centre.y - 4 })).toEqual(cell);
        }
      }),
    );
  });

  it('finds the cell of rotated, aligned and isometric objects', () => {
    const cellOf = (object, fields) => parseTiledMap(withObjects([object], fields)).objects[0].cell;
    const box = { x: 32, y: 32, width: 16, height: 16 };
    expect(cellOf({ ...box, rotation: 90 })).toEqual({ x: 1, y: 2 });
    const tilesets = [{ firstgid: 1, objectalignment: 'topright' }];
    expect(cellOf({ ...box, gid: 1 }, { tilesets })).toEqual({ x: 1, y: 2 });
    const isometric = { orientation: 'isometric', tilewidth: 32 };
    expect(cellOf(box, isometric)).toEqual({ x: 2, y: 2 });
    expect(cellOf({ ...box, gid: 1 }, isometric)).toEqual({ x: 1, y: 1 });
  });

  it('fills an object in from its template', () => {
    const tilesets = [{ firstgid: 11, source: 'items.tsx' }];
    const map = withObjects([{ template: 'kit/coin.tx', x: 0, y: 16, name: 'First' }], {
      tilesets,
    });
    const coin = `<template><tileset firstgid="1" source="../items.tsx"/>
      <object name="Coin" type="loot" gid="3" width="16" height="16"/></template>`;
    expect(parseTiledMap(map, { templates: { 'coin.tx': coin } }).objects).toMatchObject([
      { name: 'First', class: 'loot', tile: 13, cell: { x: 0, y: 0 }, template: 'kit/coin.tx' },
    ]);
  });

  it('treats __proto__ as a name like any other', () => {
    const properties = [{ name: '__proto__', value: 'x' }];
    const map = parseTiledMap(mapOf(1, 1, { data: [1], properties }), {
      blocked: { property: '__proto__' },
    });
    expect(costsOf(map)).toBe('#');
  });

  const far = [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  const nested = (depth) => tmxOf(1, 1, '<group>'.repeat(depth) + '</group>'.repeat(depth));
  it.each([
    ['unsupported', 'staggered', mapOf(1, 1, {}, { orientation: 'staggered' })],
    ['unsupported', 'brotli', mapOf(1, 1, { data: '', encoding: 'base64', compression: 'brotli' })],
    ['unsupported', 'base85', mapOf(1, 1, { data: '', encoding: 'base85' })],
    ['unsupported', 'Lua', 'return {\n version = "1.10" }'],
    ['unsupported', 'world', '{ "type": "world", "maps": [] }'],
    ['not-tiled', '"tileset"', '<tileset name="cave"/>'],
    ['not-tiled', 'is empty', ' \n'],
    ['not-text', 'must be a string', new Uint8Array(4)],
    ['invalid-json', 'not valid JSON', tmj.slice(0, 99)],
    ['invalid-xml', 'line 4', '\n\n<map>\n<layer></map>'],
    ['invalid-map', 'width must be 1 or more', mapOf(0, 1, { data: [] })],
    ['too-large', '1000000000 columns', mapOf(1e9, 1e9, { data: [] })],
    ['too-large', '1000000001 columns', mapOf(1, 1, { chunks: far }, { infinite: true })],
    [
      'too-large',
      'tiles in all',
      tmxOf(4096, 4096, '<layer><data encoding="csv"/></layer>'.repeat(5)),
    ],
    ['too-large', 'nesting', nested(70)],
    ['too-large', 'nest', nested(50_000)],
  ])('throws %s, naming %s', (code, words, source) => {
    const error = errorOf(() => parseTiledMap(source));
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  it('answers any change to a file with a map or a coded error', () => {
    function attempt(source) {
      try {
        parseTiledMap(source, { blocked: { property: 'solid' }, costs: { property: 'cost' } });
      } catch (error) {
        expect(error.name, error.stack).toBe('ParlourError');
      }
    }
    const splices = [
      fc.constantFrom(tmx, tmj),
      fc.nat(1500),
      fc.nat(9),
      fc.string({ maxLength: 2 }),
    ];
    fc.assert(
      fc.property(...splices, (text, at, cut, put) =>
        attempt(text.slice(0, at) + put + text.slice(at + cut)),
      ),
      { numRuns: 400 },
    );
    fc.assert(
      fc.property(fc.nat(130), fc.jsonValue({ maxDepth: 2 }), (target, value) => {
        let seen = 0;
        attempt(JSON.parse(tmj, (_, old) => (seen++ === target ? value : old)));
      }),
      { numRuns: 600 },
    );
  });
});

it('refuses the other spelling of neighbours, and points that are not { x, y }', () => {
  expect(() => parseTiledMap(tmx, { neighbors: 8 })).toThrow(/Did you mean neighbours/);
  const { cellAt, centreOf } = parseTiledMap(tmx);
  for (const point of [null, 3, [1, 1]]) {
    expect(() => cellAt(point)).toThrow(/The position must be/);
    expect(() => centreOf(point)).toThrow(/The cell must be/);
  }
});
