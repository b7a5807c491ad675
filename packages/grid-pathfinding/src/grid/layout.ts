import { codedError, invalidOption, quote, requireInteger } from '#internal';
import { readChoice } from './options';
import type { CornerRule, GridOptions, HexLayout, Point, Wrap } from './types';

/** The longest side of a grid. */
export const MAX_SIDE = 4096;

// Directions run clockwise from east, so odd ones are diagonal and `direction ^ 4` is the opposite.
export const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1];
export const STEP_Y = [0, 1, 1, 1, 0, -1, -1, -1];

// Hexes keep that rule for opposites by using six of the eight numbers. A step is given along the
// offset lines (for a line that is not shifted) and across them.
const HEX_ALONG = [1, 0, -1, 0, -1, -1, 0, 0];
const HEX_ACROSS = [0, 1, 1, 0, 0, -1, -1, 0];

const DIRECTIONS = { 4: [0, 2, 4, 6], 6: [0, 1, 2, 4, 5, 6], 8: [0, 1, 2, 3, 4, 5, 6, 7] };

/** Checks the length of a side before anything of that size is made. */
export function requireSide(name: string, side: unknown): number {
  if (typeof side === 'number' && side > MAX_SIDE) {
    throw codedError('too-large', `The ${name} is ${side}; the limit is ${MAX_SIDE}.`, {
      name,
      limit: MAX_SIDE,
    });
  }
  return requireInteger(`The ${name}`, side, 1, MAX_SIDE, 'invalid-grid');
}

/** The shape of a grid: which cells there are, and which lie next to which. Cells count by rows. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly neighbours: 4 | 6 | 8;
  readonly cutCorners: CornerRule;
  readonly diagonalCost: number;
  readonly hex: HexLayout | undefined;
  readonly wrap: Wrap;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  readonly directions: readonly number[];
  /** Whether the offset lines of a hex grid are its rows, and not its columns. */
  readonly hexRows: boolean;
  /** The parity of the lines that are shifted. */
  readonly shiftedParity: number;

  constructor(width: number, height: number, options: GridOptions) {
    this.width = requireSide('width', width);
    this.height = requireSide('height', height);
    this.neighbours =
      options.hex === undefined
        ? readChoice('neighbours', options.neighbours, [4, 6, 8])
        : readChoice<4 | 6 | 8>('neighbours on a hex grid', options.neighbours, [6]);
    this.cutCorners = readChoice('cutCorners', options.cutCorners, ['never', 'past-one', 'always']);
    const { diagonalCost = Math.SQRT2 } = options;
    if (!(typeof diagonalCost === 'number' && diagonalCost >= 1 && diagonalCost <= 2)) {
      throw invalidOption('diagonalCost', 'a number from 1 to 2', diagonalCost);
    }
    this.diagonalCost = diagonalCost;
    this.hex =
      this.neighbours === 6
        ? readChoice<HexLayout>('hex', options.hex, ['odd-r', 'even-r', 'odd-q', 'even-q'])
        : undefined;
    this.hexRows = this.hex?.endsWith('r') === true;
    this.shiftedParity = this.hex?.startsWith('odd') ? 1 : 0;
    this.wrap = readChoice('wrap', options.wrap, ['none', 'x', 'y', 'both']);
    this.wrapsX = this.wrap === 'x' || this.wrap === 'both';
    this.wrapsY = this.wrap === 'y' || this.wrap === 'both';
    if (this.wrapsX) requireWrappable('width', width, this.hex !== undefined && !this.hexRows);
    if (this.wrapsY) requireWrappable('height', height, this.hexRows);
    this.directions = DIRECTIONS[this.neighbours];
  }

  contains(cell: Point): boolean {
    if (typeof cell !== 'object' || cell === null) return false;
    const { x, y } = cell;
    const whole = Number.isInteger(x) && Number.isInteger(y);
    return whole && x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The number of a caller's point, which `role` names if it is no cell. */
  cellOf(point: Point, role = 'The cell'): number {
    if (this.contains(point)) return (point.y * this.width + point.x) | 0;
    const isObject = typeof point === 'object' && point !== null && !Array.isArray(point);
    throw codedError(
      'invalid-point',
      `${role} must be { x, y } with whole numbers from (0, 0) to (${this.width - 1}, ${this.height - 1}), not ${isObject ? `(${quote(point.x)}, ${quote(point.y)})` : quote(point)}.`,
    );
  }

  /** The numbers of one point or of several. */
  cellsOf(points: Point | readonly Point[], role: string): number[] {
    return Array.isArray(points)
      ? Array.from(points, (point) => this.cellOf(point, role))
      : [this.cellOf(points as Point, role)];
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: (cell / this.width) | 0 };
  }

  /** The cell at `x`, `y` after wrapping once, or -1 if that is outside. */
  cellAt(x: number, y: number): number {
    const { width, height } = this;
    if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
    if (!this.wrapsX && (x < 0 || x >= width)) return -1;
    if (!this.wrapsY && (y < 0 || y >= height)) return -1;
    return ((y + height) % height) * width + ((x + width) % width);
  }

  /** 1 if this row or column of a hex grid is shifted, else 0. */
  shiftOf(line: number): number {
    return (line & 1) === this.shiftedParity ? 1 : 0;
  }

  /** How `x` changes with a step from row `y`. */
  stepX(y: number, direction: number): number {
    if (this.hex === undefined) return STEP_X[direction]!;
    return this.hexRows ? this.stepAlong(y, direction) : HEX_ACROSS[direction]!;
  }

  /** How `y` changes with a step from column `x`. */
  stepY(x: number, direction: number): number {
    if (this.hex === undefined) return STEP_Y[direction]!;
    return this.hexRows ? HEX_ACROSS[direction]! : this.stepAlong(x, direction);
  }

  private stepAlong(line: number, direction: number): number {
    return HEX_ALONG[direction]! + (HEX_ACROSS[direction] === 0 ? 0 : this.shiftOf(line));
  }

  /** The cell one step away, or -1. */
  neighbour(cell: number, direction: number): number {
    const y = (cell / this.width) | 0;
    const x = cell - y * this.width;
    return this.cellAt(x + this.stepX(y, direction), y + this.stepY(x, direction));
  }

  /** Where a cell lies from left to right: its column, and a half more in a shifted row. */
  placeX(cell: number): number {
    const y = (cell / this.width) | 0;
    return cell - y * this.width + (this.hexRows ? this.shiftOf(y) / 2 : 0);
  }

  /** Where a cell lies from top to bottom: its row, and a half more in a shifted column. */
  placeY(cell: number): number {
    const y = (cell / this.width) | 0;
    return this.hex === undefined || this.hexRows ? y : y + this.shiftOf(cell - y * this.width) / 2;
  }

  /** The length of the shortest walk on open ground, where a diagonal step is `diagonal` long. */
  span(a: number, b: number, diagonal: number): number {
    let dx = Math.abs(this.placeX(a) - this.placeX(b));
    let dy = Math.abs(this.placeY(a) - this.placeY(b));
    if (this.wrapsX) dx = Math.min(dx, this.width - dx);
    if (this.wrapsY) dy = Math.min(dy, this.height - dy);
    return this.spanOver(dx, dy, diagonal);
  }

  /** The span between places that are this far apart on each axis. */
  spanOver(dx: number, dy: number, diagonal: number): number {
    if (this.neighbours === 4) return dx + dy;
    if (this.neighbours === 8) return Math.abs(dx - dy) + diagonal * Math.min(dx, dy);
    // Each step across the lines also moves half a cell along them.
    return this.hexRows ? Math.max(dy, dx + dy / 2) : Math.max(dx, dy + dx / 2);
  }

  adjacent(cell: Point): Point[] {
    const from = this.cellOf(cell);
    return this.directions
      .map((direction) => this.neighbour(from, direction))
      .filter((next) => next >= 0)
      .map((next) => this.pointOf(next));
  }

  distance(a: Point, b: Point): number {
    return this.span(this.cellOf(a), this.cellOf(b), 1);
  }
}

function requireWrappable(name: string, side: number, mustBeEven: boolean): void {
  if (side >= 3 && !(mustBeEven && side % 2 === 1)) return;
  const expected = mustBeEven ? 'even and at least 4 for these hexes' : 'at least 3';
  throw codedError('invalid-grid', `To wrap, the ${name} must be ${expected}, not ${side}.`, {
    name,
  });
}
