import { codedError, type OptionNames, quote, requireOptions } from '#internal';
import { createGrid } from '../grid/create';
import { chooseCosts } from './cell-costs';
import { readDocument } from './document';
import { isFields } from './fields';
import { readGeometry, readOrientation } from './geometry';
import { decodeLayers, listLayers } from './layers';
import { Inheritance } from './limits';
import { readObjects } from './objects';
import { readProperties } from './properties';
import { readRules } from './rules';
import { readTilesets } from './tilesets';
import type { TiledMap, TiledOptions } from './types';

const tiledNames: OptionNames<TiledOptions> = {
  blocked: true,
  costs: true,
  tilesets: true,
  templates: true,
  neighbours: true,
  cutCorners: true,
  diagonalCost: true,
  wrap: true,
};

function requireRecord(name: string, value: unknown): void {
  if (value === undefined || (isFields(value) && !(value instanceof Map))) return;
  const message = `${name} must be a plain object, not ${value instanceof Map ? 'a Map' : quote(value)}.`;
  throw codedError('invalid-option', message, { name });
}

/**
 * Reads a map saved by the Tiled editor: the text of a TMX or JSON file, or JSON already parsed.
 * A map does not say which of its tiles are in the way; `blocked` and `costs` do.
 */
export function parseTiledMap(source: string | object, options: TiledOptions = {}): TiledMap {
  requireRecord('options', options);
  requireOptions(options, tiledNames);
  requireRecord('tilesets', options.tilesets);
  requireRecord('templates', options.templates);
  const rules = readRules(options);

  const map = readDocument(source, 'map');
  const orientation = readOrientation(map);
  const inherited = new Inheritance();
  const stored = listLayers(map, inherited);
  const { area, layers } = decodeLayers(map, stored);
  const geometry = readGeometry(map, area);
  const tilesets = readTilesets(map, options.tilesets);

  const { width, height } = area;
  const { hex, ...measures } = geometry;
  const { neighbours, cutCorners, diagonalCost, wrap, templates } = options;
  const { costs, terrainAt } = chooseCosts(rules, {
    cells: width * height,
    layers,
    stored,
    tilesets,
  });
  const grid = createGrid({
    width,
    height,
    cost: costs,
    terrain: terrainAt && (({ x, y }) => terrainAt(y * width + x)),
    wrap,
    ...(hex ? { hex } : { neighbours, cutCorners, diagonalCost }),
  });
  if (grid.hex && !hex) {
    const message = `neighbours must be 4 or 8 on an ${orientation} map.`;
    throw codedError('invalid-option', message, { name: 'neighbours' });
  }
  const isometric = orientation === 'isometric';
  return {
    grid,
    orientation,
    origin: { x: area.x, y: area.y },
    ...measures,
    layers,
    objects: readObjects(stored, { geometry, isometric, tilesets, templates, inherited }),
    tilesets: tilesets.map(({ tileset }) => tileset),
    properties: readProperties(map),
  };
}
