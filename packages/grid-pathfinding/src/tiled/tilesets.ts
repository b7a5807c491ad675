import { quote } from '#internal';
import { findFile, readDocument } from './document';
import { isFields, Part } from './fields';
import { readProperties } from './properties';
import type { TiledFiles, TiledTile, TiledTileset } from './types';

/** A tileset, with what the reader needs to know of it and users do not. */
export interface KnownTileset {
  readonly tileset: TiledTileset;
  readonly tiles: ReadonlyMap<number, TiledTile>;
  /** Whether it is in a file of its own that was not handed in. */
  readonly missing: boolean;
  readonly objectAlignment: string;
}

/** Before Tiled 1.2, tiles and their properties were two records by id. */
function tileEntries(tileset: Part): readonly unknown[] {
  const { tiles, tileproperties } = tileset.fields;
  if (!isFields(tiles) && !isFields(tileproperties)) return tileset.list('tiles');
  const described = isFields(tiles) ? tiles : {};
  const properties = isFields(tileproperties) ? tileproperties : {};
  return Object.keys({ ...described, ...properties }).map((id) => ({
    ...Object(described[id]),
    id,
    properties: properties[id],
  }));
}

function readTileset(entry: Part, files: TiledFiles | undefined): KnownTileset {
  const firstId = entry.integer('firstgid', 1);
  const source = entry.text('source');
  const file = source ? findFile(files, source) : undefined;
  const body = file === undefined || file === null ? entry : readDocument(file, 'tileset', source);
  const tiles = tileEntries(body).map((fields) => {
    const id = new Part(fields, `a tile of ${body.place}`).integer('id', 0);
    const tile = new Part(fields, `tile ${id} of ${body.place}`);
    return { id: firstId + id, class: tile.className(), properties: readProperties(tile) };
  });
  return {
    tileset: {
      name: body.text('name'),
      firstId,
      ...(source && { source }),
      properties: readProperties(body),
      tiles,
    },
    tiles: new Map(tiles.map((tile) => [tile.id, tile])),
    missing: source !== '' && file === undefined,
    objectAlignment: body.keyword('objectalignment'),
  };
}

/** The map's tilesets, in the order of their ids. */
export function readTilesets(map: Part, files: TiledFiles | undefined): KnownTileset[] {
  return map
    .list('tilesets')
    .map((fields, index) => {
      const name = new Part(fields, `tileset ${index + 1}`).text('name');
      return readTileset(new Part(fields, `tileset ${name ? quote(name) : index + 1}`), files);
    })
    .sort((a, b) => a.tileset.firstId - b.tileset.firstId);
}

/** The last tileset that starts at or below an id. */
export function tilesetOf(tilesets: readonly KnownTileset[], id: number): KnownTileset | undefined {
  let [low, high] = [0, tilesets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tilesets[middle]!.tileset.firstId <= id) low = middle + 1;
    else high = middle;
  }
  return tilesets[low - 1];
}
