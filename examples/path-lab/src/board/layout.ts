// Where cells lie, in units of one cell's width.
import type { Point } from '../game';
import { type HexLayout, type Sheet, widthOf } from '../sheet/sheet';

/** From the middle of a hex to a corner, when its flat sides are 1 apart. */
const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_STEP = 1.5 * HEX_RADIUS;

export interface Layout {
  readonly columns: number;
  readonly rows: number;
  readonly hex: HexLayout | undefined;
  readonly width: number;
  readonly height: number;
  /** From one column, and one row, to the next. */
  readonly step: Point;
  /** The corners of a cell, around its middle. */
  readonly corners: readonly Point[];
  centre(cell: Point): Point;
  /** May be off the map. */
  cellAt(spot: Point): Point;
}

const flip = ({ x, y }: Point): Point => ({ x: y, y: x });

function polygon(sides: number, radius: number): Point[] {
  return Array.from({ length: sides }, (_, corner) => {
    const angle = ((2 * corner + 1) * Math.PI) / sides;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

function hexRows(columns: number, rows: number, hex: HexLayout): Layout {
  const shifted = hex.startsWith('odd') ? 1 : 0;
  const shift = (y: number): number => ((y & 1) === shifted ? 0.5 : 0);
  const centre = ({ x, y }: Point): Point => ({
    x: x + 0.5 + shift(y),
    y: y * HEX_STEP + HEX_RADIUS,
  });
  return {
    columns,
    rows,
    hex,
    width: columns + 0.5,
    height: (rows - 1) * HEX_STEP + 2 * HEX_RADIUS,
    step: { x: 1, y: HEX_STEP },
    corners: polygon(6, HEX_RADIUS),
    centre,
    cellAt(spot) {
      const row = Math.floor(spot.y / HEX_STEP);
      const inRow = (y: number): Point => ({ x: Math.floor(spot.x - shift(y)), y });
      const away = (y: number): number => {
        const middle = centre(inRow(y));
        return Math.hypot(middle.x - spot.x, middle.y - spot.y);
      };
      return inRow(away(row) <= away(row - 1) ? row : row - 1);
    },
  };
}

function createLayout(columns: number, rows: number, hex: HexLayout | undefined): Layout {
  if (hex?.endsWith('r')) return hexRows(columns, rows, hex);
  const size = { columns, rows, hex };
  if (hex) {
    const turned = hexRows(rows, columns, hex);
    return {
      ...size,
      width: turned.height,
      height: turned.width,
      step: flip(turned.step),
      corners: turned.corners.map(flip),
      centre: (cell) => flip(turned.centre(flip(cell))),
      cellAt: (spot) => flip(turned.cellAt(flip(spot))),
    };
  }
  return {
    ...size,
    width: columns,
    height: rows,
    step: { x: 1, y: 1 },
    corners: polygon(4, Math.SQRT1_2),
    centre: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
    cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  };
}

export function layoutOf(sheet: Sheet, neighbours: number): Layout {
  return createLayout(widthOf(sheet), sheet.rows.length, neighbours === 6 ? sheet.hex : undefined);
}
