import { MIN_HEIGHT, MIN_WIDTH } from '../rules/level';
import type { Point } from '../rules/types';

/** A level in the making, which may have any problem. */
export interface Draft {
  readonly rows: readonly string[];
  /** The squids' speed when it is tried. A level file does not hold it. */
  readonly pace: number;
}

export type Edit =
  | { readonly type: 'paint'; readonly cell: Point; readonly symbol: string }
  | { readonly type: 'resize'; readonly width: number; readonly height: number }
  | { readonly type: 'replace'; readonly rows: readonly string[] }
  | { readonly type: 'pace'; readonly pace: number };

export const widthOf = (rows: readonly string[]): number => [...rows[0]!].length;

export const symbolAt = (rows: readonly string[], { x, y }: Point): string | undefined =>
  [...(rows[y] ?? '')][x];

function resize(rows: readonly string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    [...(rows[y] ?? ''), ...'.'.repeat(width)].slice(0, width).join(''),
  );
}

export const EMPTY_ROWS: readonly string[] = resize([], MIN_WIDTH, MIN_HEIGHT);

/** Painting the snail moves it. */
function paint(rows: readonly string[], cell: Point, symbol: string): readonly string[] {
  if (symbolAt(rows, cell) === undefined) return rows;
  const cleared = symbol === 'S' ? rows.map((row) => row.replaceAll('S', '.')) : rows;
  return cleared.with(cell.y, [...cleared[cell.y]!].with(cell.x, symbol).join(''));
}

/** An edit that changes nothing gives back the same draft, and so is no step to undo. */
export function applyEdit(draft: Draft, edit: Edit): Draft {
  const withRows = (rows: readonly string[]): Draft =>
    rows.join('\n') === draft.rows.join('\n') ? draft : { ...draft, rows };
  switch (edit.type) {
    case 'paint':
      return withRows(paint(draft.rows, edit.cell, edit.symbol));
    case 'resize':
      return withRows(resize(draft.rows, edit.width, edit.height));
    case 'replace':
      return withRows(edit.rows);
    case 'pace':
      return edit.pace === draft.pace ? draft : { ...draft, pace: edit.pace };
  }
}

/** The cells after `from` on the way to `to`, each beside the last, so a quick stroke leaves no gap. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: Point[] = [];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return cells;
}
