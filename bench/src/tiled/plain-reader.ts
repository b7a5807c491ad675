// A second reading of the reference maps that shares no code with the package: patterns in place
// of an XML parser, and Node's own zlib. It knows only what those maps use.
import { unzipSync } from 'node:zlib';

type Area = Record<'x' | 'y' | 'width' | 'height', number>;
type Chunk = Area & { data: string | number[] };
type Thing = { id: number; name: string; x: number; y: number; gid: number };
type Layer = Chunk & { name: string; encoding?: string; compression?: string; chunks?: Chunk[] };
type Tile = { id: number; properties?: { name: string; value: unknown }[] };

interface Stored {
  tilewidth: number;
  tileheight: number;
  layers: (Layer & { objects?: Partial<Thing>[] })[];
  tilesets: { firstgid: number; source?: string; tiles?: Tile[] }[];
}

export interface PlainMap {
  tileSize: number[];
  area: Area;
  layers: { name: string; tiles: Map<string, number> }[];
  objects: Thing[];
  external: string[];
  /** For each property that is true of some tile, the ids of those tiles. */
  flagged: Map<string, number[]>;
}

function elements(xml: string, tag: string) {
  const pattern = new RegExp(`<${tag}( [^>]*?)?(?:/>|>(.*?)</${tag}>)`, 'gs');
  return [...xml.matchAll(pattern)].map(([, head = '', body = '']) => {
    const pairs = [...head.matchAll(/(\w+)="([^"]*)"/g)];
    const fields = pairs.map(([, key, value]) => [
      key,
      /^-?[\d.]+$/.test(value!) ? +value! : value,
    ]);
    return { ...Object.fromEntries(fields), body };
  });
}

function fromXml(xml: string): Stored {
  const layers = elements(xml, 'layer').map((layer) => {
    const [{ body, ...format }] = elements(layer.body, 'data');
    return { x: 0, y: 0, ...layer, ...format, data: body };
  });
  const groups = elements(xml.replace(/<tile .*?<\/tile>/gs, ''), 'objectgroup');
  return {
    ...elements(xml, 'map')[0],
    layers: [...layers, ...groups.map(({ body }) => ({ objects: elements(body, 'object') }))],
    tilesets: elements(xml, 'tileset').map((tileset) => ({
      ...tileset,
      tiles: elements(tileset.body, 'tile').map(({ id, body }) => ({
        id,
        properties: elements(body.replace(/<objectgroup.*<\/objectgroup>/s, ''), 'property'),
      })),
    })),
  };
}

function decode({ encoding, compression }: Layer, data: Chunk['data']): number[] {
  if (Array.isArray(data)) return data;
  if (encoding === 'csv') return data.split(',').map(Number);
  const packed = Buffer.from(data, 'base64');
  const bytes = compression ? unzipSync(packed) : packed;
  return Array.from({ length: bytes.length / 4 }, (_, i) => bytes.readUInt32LE(i * 4));
}

function tilesOf(layer: Layer): Map<string, number> {
  return new Map(
    (layer.chunks ?? [layer]).flatMap(({ x, y, width, data }) =>
      decode(layer, data).map(
        (tile, i) => [`${x + (i % width)},${y + Math.floor(i / width)}`, tile] as const,
      ),
    ),
  );
}

export function readPlainly(text: string): PlainMap {
  const map: Stored = text.startsWith('<') ? fromXml(text) : JSON.parse(text);
  const layers = map.layers.filter(({ data, chunks }) => data ?? chunks);
  const chunks = layers.flatMap((layer) => layer.chunks ?? [layer]);
  const x = Math.min(...chunks.map((chunk) => chunk.x));
  const y = Math.min(...chunks.map((chunk) => chunk.y));
  const width = Math.max(...chunks.map((chunk) => chunk.x + chunk.width)) - x;
  const height = Math.max(...chunks.map((chunk) => chunk.y + chunk.height)) - y;
  const flagged = new Map<string, number[]>();
  for (const { firstgid, tiles = [] } of map.tilesets) {
    for (const { id, properties = [] } of tiles) {
      for (const { name } of properties.filter(({ value }) => String(value) === 'true')) {
        flagged.set(name, [...(flagged.get(name) ?? []), firstgid + id]);
      }
    }
  }
  return {
    tileSize: [map.tilewidth, map.tileheight],
    area: { x, y, width, height },
    layers: layers.map((layer) => ({ name: layer.name, tiles: tilesOf(layer) })),
    objects: map.layers
      .flatMap(({ objects = [] }) => objects)
      .map(({ id = 0, name = '', x = 0, y = 0, gid = 0 }) => ({ id, name, x, y, gid })),
    external: map.tilesets.flatMap(({ source }) => source ?? []),
    flagged,
  };
}
