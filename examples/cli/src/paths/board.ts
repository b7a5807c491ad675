import type { CornerRule, Grid, GridOptions, Point } from '@parlour/grid-pathfinding';
import { usageError } from '../frame/failure';
import { quoted } from '../terminal/words';

export interface MapFlags {
  readonly from?: string;
  readonly to?: string;
  readonly block?: readonly string[];
  readonly cost?: readonly string[];
  readonly neighbours?: '4' | '6' | '8';
  readonly cutCorners?: CornerRule;
}

/** A map of any format, ready to search. */
export interface Board {
  readonly grid: Grid;
  /** The coordinates that the user knows the grid's cell 0,0 by. An infinite Tiled map has its own. */
  readonly origin: Point;
  /** The places that hold unless flags name others. Only a text map has them. */
  readonly usual?: { readonly from: string; readonly to: string };
  /** The cell that a symbol or an object's name stands for. */
  locate(name: string): Point;
}

export function gridOptionsOf({ neighbours, cutCorners }: MapFlags): GridOptions {
  return { neighbours: neighbours && (Number(neighbours) as 4 | 6 | 8), cutCorners };
}

export function formatPoint({ x, y }: Point): string {
  return `${x},${y}`;
}

/** The cell that `--from` or `--to` means. */
export function findPlace(board: Board, flags: MapFlags, end: 'from' | 'to'): Point {
  const { grid, origin, locate, usual } = board;
  const text = flags[end] ?? usual?.[end];
  if (text === undefined)
    throw usageError(`On this map, give a place with --${end}, such as --${end} 3,4.`);
  const [, x, y] = /^\s*\(?(-?\d+)\s*[, ]\s*(-?\d+)\)?\s*$/.exec(text) ?? [];
  if (x === undefined) return locate(text);
  const cell = { x: Number(x) - origin.x, y: Number(y) - origin.y };
  if (grid.contains(cell)) return cell;
  const corner = { x: origin.x + grid.width - 1, y: origin.y + grid.height - 1 };
  throw usageError(
    `${quoted(text)} is off the map, which runs from ${formatPoint(origin)} to ${formatPoint(corner)}.`,
  );
}

/** Splits `cells=cost` at its last `=`. Without a number there, it is all cells. */
export function splitCost(text: string): { cells: string; cost?: number } {
  const [, cells, cost] = /^(.+)=(\d+(?:\.\d+)?|\.\d+)$/su.exec(text) ?? [];
  return cells === undefined ? { cells: text } : { cells, cost: Number(cost) };
}
