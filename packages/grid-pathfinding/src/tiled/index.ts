/**
 * Reads maps from the Tiled editor, as TMX or JSON, into grids that the searches of
 * `@parlour/grid-pathfinding` take. It is an entry point of its own, so that other programs carry no
 * XML parser or decompressor.
 *
 * @packageDocumentation
 */
export type { ParlourError } from '#internal';
export type {
  CornerRule,
  Grid,
  GridOptions,
  HexLayout,
  Link,
  LinkOptions,
  Point,
  Wrap,
} from '../grid/types';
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
