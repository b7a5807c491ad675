export type { ParlourError } from '#internal';
export { parseTiledMap } from './parse';
export type {
  TileCost,
  TiledFiles,
  TiledLayer,
  TiledMap,
  TiledObject,
  TiledOptions,
  TiledProperties,
  TiledTile,
  TiledTileset,
  TiledValue,
  TileSelector,
} from './types';
