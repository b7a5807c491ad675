import { readFileSync } from 'node:fs';

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const bytesOf = (tiles) => Buffer.from(Uint32Array.from(tiles).buffer);

/** A JSON map with one tile layer. */
export function mapOf(width, height, layer, fields = {}) {
  const layers = [{ type: 'tilelayer', name: 'Ground', ...layer }];
  return { type: 'map', width, height, tilewidth: 16, tileheight: 16, layers, ...fields };
}

export function tmxOf(width, height, inside, attributes = '') {
  return `<map width="${width}" height="${height}" tilewidth="16" tileheight="16" ${attributes}>${inside}</map>`;
}

/** A digit for each cell's cost, or # where it is blocked, with a space between rows. */
export function costsOf({ grid }) {
  const row = (_, y) =>
    Array.from({ length: grid.width }, (_, x) =>
      grid.isOpen({ x, y }) ? grid.getCost({ x, y }) : '#',
    ).join('');
  return Array.from({ length: grid.height }, row).join(' ');
}

export function errorOf(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
