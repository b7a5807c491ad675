/** On square tiles a piece moves along a row or column; on round ones diagonally too. */
export type Tiles = 'square' | 'round';

/** The piece that stands for the empty cell. */
export const EMPTY = 0;

/** A square board. Its cells are counted row by row from the top left. */
export interface Board {
  readonly size: number;
  readonly tiles: Tiles;
  /** The piece in each cell. Every piece has a number of its own. */
  readonly cells: readonly number[];
  /** The cells whose pieces cannot move. */
  readonly broken: readonly number[];
}

export type Shape = Omit<Board, 'cells'>;

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The cell in a column and row, or `undefined` off the board. */
export function cellAt({ size }: Shape, x: number, y: number): number | undefined {
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : undefined;
}

export function pointOf({ size }: Shape, cell: number): { x: number; y: number } {
  return { x: cell % size, y: Math.floor(cell / size) };
}

/** The steps between two cells, with nothing in the way. */
export function distance(shape: Shape, from: number, to: number): number {
  const [a, b] = [pointOf(shape, from), pointOf(shape, to)];
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return shape.tiles === 'round' ? Math.max(across, down) : across + down;
}

/** The cells from which a piece can step into `cell`. */
export function cellsBeside(shape: Shape, cell: number): number[] {
  return range(shape.size ** 2).filter(
    (other) => distance(shape, cell, other) === 1 && !shape.broken.includes(other),
  );
}

/** `cellsBeside` for every cell. */
export function neighbourTable(shape: Shape): number[][] {
  return range(shape.size ** 2).map((cell) => cellsBeside(shape, cell));
}
