import type { Point } from '../grid/types';
import { fileNameOf, findFile, readDocument } from './document';
import { Part } from './fields';
import type { Geometry } from './geometry';
import { FLIP_SHIFT, ID_MASK } from './layer-data';
import type { StoredLayer } from './layers';
import type { Inheritance } from './limits';
import { readProperties } from './properties';
import { type KnownTileset, tilesetOf } from './tilesets';
import type { TiledFiles, TiledObject } from './types';

interface Surroundings {
  readonly geometry: Geometry;
  readonly isometric: boolean;
  readonly tilesets: readonly KnownTileset[];
  readonly templates: TiledFiles | undefined;
  readonly inherited: Inheritance;
}

/** A template's object. Its tile is renumbered for the map, or dropped if the map lacks its set. */
function readTemplate(path: string, { templates, tilesets }: Surroundings): Part | undefined {
  const file = findFile(templates, path);
  if (file === undefined || file === null) return undefined;
  const template = readDocument(file, 'template', path);
  const object = new Part(template.fields.object, template.place);
  if (!object.has('gid')) return object;
  const own = new Part(template.fields.tileset, `the tileset of ${template.place}`);
  const name = fileNameOf(own.text('source'));
  const same = tilesets.find(({ tileset }) => fileNameOf(tileset.source ?? '') === name);
  const gid = same && object.integer('gid', 0) - own.integer('firstgid', 1) + same.tileset.firstId;
  return new Part({ ...object.fields, gid }, object.place);
}

function shapeOf(object: Part): TiledObject['shape'] {
  if (object.has('gid')) return 'tile';
  return (
    (['polygon', 'polyline', 'text'] as const).find((name) => object.has(name)) ??
    (['point', 'ellipse', 'capsule'] as const).find((name) => object.flag(name, false)) ??
    'rectangle'
  );
}

function readPoints(object: Part, shape: string): Point[] {
  return object
    .list(shape)
    .map((fields) => new Part(fields, `a corner of ${object.place}`))
    .map((corner) => ({ x: corner.number('x'), y: corner.number('y') }));
}

/** From an object's position to its middle, before it is rotated. */
function toMiddle(object: TiledObject, alignment: string, around: Surroundings): Point {
  const { points, width, height } = object;
  if (points?.length) {
    const mean = (axis: 'x' | 'y'): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return { x: mean('x'), y: mean('y') };
  }
  if (object.shape !== 'tile') return { x: width / 2, y: height / 2 };
  // An isometric tile stands upright on the bottom corner of its cell, however tall it is.
  const half = around.geometry.tileHeight / 2;
  const unspecified = alignment === '' || alignment === 'unspecified';
  if (around.isometric) {
    return unspecified || alignment === 'bottom' ? { x: -half, y: -half } : { x: 0, y: 0 };
  }
  const anchor = unspecified ? 'bottomleft' : alignment;
  const toward = (low: string, high: string): number =>
    (Number(anchor.includes(low)) - Number(anchor.includes(high))) / 2;
  return { x: width * toward('left', 'right'), y: height * toward('top', 'bottom') };
}

/** A layer's offset is measured on the screen, where the axes of an isometric map are slanted. */
function offsetOf({ heading: { offset } }: StoredLayer, around: Surroundings): Point {
  if (!around.isometric) return offset;
  const across = (offset.x * around.geometry.tileHeight) / around.geometry.tileWidth;
  return { x: offset.y + across, y: offset.y - across };
}

function readObject(
  own: Part,
  template: Part | undefined,
  layer: StoredLayer,
  around: Surroundings,
): TiledObject {
  const part = new Part({ ...template?.fields, ...own.fields }, own.place);
  const shape = shapeOf(part);
  const outlined = shape === 'polygon' || shape === 'polyline';
  if (outlined && !own.has(shape)) around.inherited.of(part.list(shape));
  const stored = part.integer('gid', 0, 0);
  const tileset = tilesetOf(around.tilesets, stored & ID_MASK);
  const tile = tileset?.tiles.get(stored & ID_MASK);
  const offset = offsetOf(layer, around);
  const object: TiledObject = {
    id: part.integer('id', 0, 0),
    name: part.text('name'),
    class: own.className() || template?.className() || tile?.class || '',
    layer: layer.heading.name,
    shape,
    x: part.number('x', 0) + offset.x,
    y: part.number('y', 0) + offset.y,
    width: part.number('width', 0),
    height: part.number('height', 0),
    rotation: part.number('rotation', 0),
    visible: layer.heading.visible && part.flag('visible', true),
    ...(outlined && { points: readPoints(part, shape) }),
    ...(shape === 'text' && { text: new Part(part.fields.text, part.place).text('text') }),
    ...(shape === 'tile' && { tile: stored & ID_MASK, flips: stored >>> FLIP_SHIFT }),
    ...(own.has('template') && { template: own.text('template') }),
    properties: {
      ...around.inherited.of(tile?.properties),
      ...around.inherited.of(template && readProperties(template)),
      ...readProperties(own),
    },
  };
  const middle = toMiddle(object, tileset?.objectAlignment ?? '', around);
  const angle = (object.rotation * Math.PI) / 180;
  const cell = around.geometry.cellAt({
    x: object.x + middle.x * Math.cos(angle) - middle.y * Math.sin(angle),
    y: object.y + middle.x * Math.sin(angle) + middle.y * Math.cos(angle),
  });
  return cell ? { ...object, cell } : object;
}

export function readObjects(layers: readonly StoredLayer[], around: Surroundings): TiledObject[] {
  const templates = new Map<string, Part | undefined>([['', undefined]]);
  return layers.flatMap((layer) =>
    layer.part.list('objects').map((fields, index) => {
      const own = new Part(fields, `object ${index + 1} of ${layer.part.place}`);
      const path = own.text('template');
      if (!templates.has(path)) templates.set(path, readTemplate(path, around));
      return readObject(own, templates.get(path), layer, around);
    }),
  );
}
