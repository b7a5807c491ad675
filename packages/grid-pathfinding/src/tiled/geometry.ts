import { codedError, quote } from '#internal';
import type { GridOptions, Point } from '../grid/types';
import { type Part, unsupported } from './fields';
import type { Area } from './layers';
import type { TiledMap } from './types';

/** How the cells of the grid lie among the map's pixels. */
export interface Geometry
  extends Pick<TiledMap, 'tileWidth' | 'tileHeight' | 'cellAt' | 'centreOf'> {
  readonly hex?: GridOptions['hex'];
}

/** The same in Tiled's own tile coordinates, with no edge. */
type Tiling = Pick<Geometry, 'hex' | 'centreOf'> & { cellAt(position: Point): Point };

export function readOrientation(map: Part): TiledMap['orientation'] {
  const word = map.keyword('orientation') || 'orthogonal';
  if (word === 'orthogonal' || word === 'isometric' || word === 'hexagonal') return word;
  throw unsupported(`the orientation ${quote(word)}`, 'Use orthogonal, isometric or hexagonal.');
}

function squareTiling(width: number, height: number): Tiling {
  return {
    centreOf: ({ x, y }) => ({ x: (x + 0.5) * width, y: (y + 0.5) * height }),
    cellAt: ({ x, y }) => ({ x: Math.floor(x / width), y: Math.floor(y / height) }),
  };
}

function hexTiling(map: Part, width: number, height: number, origin: Point): Tiling {
  const axis = map.keyword('staggeraxis') || 'y';
  const index = map.keyword('staggerindex') || 'odd';
  if (axis !== 'x' && axis !== 'y') throw map.fault('staggeraxis', 'x or y');
  if (index !== 'odd' && index !== 'even') throw map.fault('staggerindex', 'odd or even');
  const side = map.integer('hexsidelength', 0, 0);
  const stepX = axis === 'x' ? (width + side) / 2 : width;
  const stepY = axis === 'y' ? (height + side) / 2 : height;
  const isShifted = (line: number): boolean => (line % 2 !== 0) === (index === 'odd');

  const centreOf = ({ x, y }: Point): Point => ({
    x: x * stepX + (axis === 'y' && isShifted(y) ? width : width / 2),
    y: y * stepY + (axis === 'x' && isShifted(x) ? height : height / 2),
  });

  function cellAt(position: Point): Point {
    const near = [0, -1].flatMap((dy) =>
      [0, -1].map((dx) => ({
        x: Math.floor(position.x / stepX) + dx,
        y: Math.floor(position.y / stepY) + dy,
      })),
    );
    const away = (cell: Point): number =>
      Math.hypot(centreOf(cell).x - position.x, centreOf(cell).y - position.y);
    return near.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  }

  // A grid that starts at an odd line of an infinite map has the other lines shifted.
  const parity = isShifted(origin[axis]) ? 'even' : 'odd';
  return { hex: `${parity}-${axis === 'x' ? 'q' : 'r'}`, centreOf, cellAt };
}

function requirePoint(what: string, point: Point): Point {
  if (typeof point?.x === 'number' && typeof point.y === 'number') return point;
  throw codedError('invalid-point', `${what} must be { x, y } with numbers, not ${quote(point)}.`);
}

export function readGeometry(map: Part, area: Area): Geometry {
  const orientation = readOrientation(map);
  const tileWidth = map.integer('tilewidth', 1);
  const tileHeight = map.integer('tileheight', 1);
  // An isometric map measures both of its axes in tile heights.
  const tiling =
    orientation === 'hexagonal'
      ? hexTiling(map, tileWidth, tileHeight, area)
      : squareTiling(orientation === 'isometric' ? tileHeight : tileWidth, tileHeight);
  return {
    ...(tiling.hex && { hex: tiling.hex }),
    tileWidth,
    tileHeight,
    centreOf(cell) {
      const { x, y } = requirePoint('The cell', cell);
      return tiling.centreOf({ x: x + area.x, y: y + area.y });
    },
    cellAt(position) {
      const tile = tiling.cellAt(requirePoint('The position', position));
      const [x, y] = [tile.x - area.x, tile.y - area.y];
      return x >= 0 && y >= 0 && x < area.width && y < area.height ? { x, y } : undefined;
    },
  };
}
