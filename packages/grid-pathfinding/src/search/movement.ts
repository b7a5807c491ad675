import { codedError, type OptionNames, requireBoolean, requireInteger } from '#internal';
import { STEP_X, STEP_Y } from '../grid/layout';
import { invalidOption, readLegend, requireCost } from '../grid/options';
import type { GridStore } from '../grid/store';
import type { Cells, CostOptions, MoveOptions } from './types';

const LARGEST_UNIT = 64;
const EAST = 0;
const SOUTH = 2;

export const costNames: OptionNames<CostOptions> = { costs: true, avoid: true };

/** A test of a cell by its number. */
export type CellTest = (cell: number) => boolean;

/** A list or a callback from the caller, as a test. A list is copied. */
export function readCells(
  grid: GridStore,
  name: string,
  cells: Cells | undefined,
): CellTest | undefined {
  if (cells === undefined) return undefined;
  if (typeof cells === 'function') return (cell) => Boolean(cells(grid.pointOf(cell)));
  if (!Array.isArray(cells)) throw invalidOption(name, 'a list of points or a function', cells);
  const set = new Set(grid.cellsOf(cells, `Each cell in ${name}`));
  return (cell) => set.has(cell);
}

/** The grid as one unit sees it in one query: where it fits, and what each step costs. */
export class Movement {
  readonly grid: GridStore;
  private readonly size: number;
  private readonly avoid: CellTest | undefined;
  private readonly callback: Extract<MoveOptions['costs'], CallableFunction> | undefined;
  private readonly byTerrain: Map<string, number> | undefined;
  private readonly leavesBlocked: boolean;
  /** The cells under the unit at its start, if any option makes an exception for them. */
  private readonly home: Set<number> | undefined;
  private readonly altersCosts: boolean;
  private readonly footprintCosts: Map<number, number> | undefined;
  private footprintRevision = -1;

  constructor(grid: GridStore, options: MoveOptions, starts: readonly number[]) {
    const { costs, size = 1 } = options;
    this.grid = grid;
    this.size = requireInteger('size', size, 1, LARGEST_UNIT);
    if (size > 1 && grid.hex) {
      throw codedError('unsupported-grid', 'A unit larger than a cell needs a square grid.');
    }
    this.footprintCosts = size > 1 ? new Map() : undefined;
    this.avoid = readCells(grid, 'avoid', options.avoid);
    this.callback = typeof costs === 'function' ? costs : undefined;
    this.byTerrain = costs === undefined || this.callback ? undefined : readLegend('costs', costs);
    this.leavesBlocked = requireBoolean('leaveBlockedStart', options.leaveBlockedStart);
    const exempts = this.leavesBlocked || this.avoid !== undefined;
    this.home = exempts ? new Set(starts.flatMap((start) => this.footprint(start))) : undefined;
    this.altersCosts = exempts || costs !== undefined;
  }

  /** Whether the unit can enter no cell that the grid blocks. */
  get keepsBlocks(): boolean {
    return !this.callback && !this.byTerrain && !this.leavesBlocked;
  }

  /** Bounds on the cost of any cell that the unit can enter. */
  costBounds(): [min: number, max: number] {
    if (this.callback) return [0, Infinity];
    let { min, max } = this.grid.costRange;
    for (const cost of [...(this.byTerrain?.values() ?? []), this.leavesBlocked ? 1 : Infinity]) {
      if (cost === Infinity) continue;
      min = Math.min(min, cost);
      max = Math.max(max, cost);
    }
    return [Math.min(min, max), max];
  }

  /** The cells under the unit, with -1 for each that is off the grid. */
  private footprint(anchor: number): number[] {
    const { grid, size } = this;
    const { x, y } = grid.pointOf(anchor);
    const cells: number[] = [];
    for (let dy = 0; dy < size; dy++) {
      for (let dx = 0; dx < size; dx++) cells.push(grid.cellAt(x + dx, y + dy));
    }
    return cells;
  }

  /** Whether the unit covers a cell that passes the test. */
  covers(anchor: number, test: CellTest): boolean {
    return this.size === 1 ? test(anchor) : this.footprint(anchor).some(test);
  }

  private cellCost(cell: number): number {
    const { grid } = this;
    let cost = grid.costs[cell]!;
    if (!this.altersCosts) return cost;
    if (this.avoid && !this.home!.has(cell) && this.avoid(cell)) return Infinity;
    if (this.callback) {
      const point = grid.pointOf(cell);
      cost = requireCost(this.callback(point, cost), point.x, point.y);
    } else if (this.byTerrain && grid.terrain?.[cell]) {
      cost = this.byTerrain.get(grid.terrainNames[grid.terrain[cell]! - 1]!) ?? cost;
    }
    return cost === Infinity && this.leavesBlocked && this.home!.has(cell) ? 1 : cost;
  }

  /** What the unit pays to stand here; `Infinity` if it cannot. */
  cost(anchor: number): number {
    const known = this.footprintCosts;
    if (!known) return this.cellCost(anchor);
    if (this.footprintRevision !== this.grid.revision) known.clear();
    this.footprintRevision = this.grid.revision;
    const cost = known.get(anchor) ?? this.footprintCost(anchor);
    known.set(anchor, cost);
    return cost;
  }

  private footprintCost(anchor: number): number {
    const { grid, size } = this;
    if (size > grid.width || size > grid.height) return Infinity;
    const cells = this.footprint(anchor);
    if (cells.includes(-1)) return Infinity;
    let dearest = 0;
    for (let index = 0; index < cells.length && dearest < Infinity; index++) {
      const cell = cells[index]!;
      if ((index + 1) % size > 0 && grid.isWall(cell, EAST)) return Infinity;
      if (index + size < cells.length && grid.isWall(cell, SOUTH)) return Infinity;
      dearest = Math.max(dearest, this.cellCost(cell));
    }
    return dearest;
  }

  private isClosed(anchor: number, direction: number): boolean {
    const { grid } = this;
    if (grid.closedEdgeCount === 0) return false;
    if (this.size === 1) return grid.isClosed(anchor, direction);
    return this.footprint(anchor).some((cell) => grid.isClosed(cell, direction));
  }

  /** The cost of the step from a cell to its neighbour `to`; `Infinity` if it is not allowed. */
  step(from: number, direction: number, to: number): number {
    const cost = this.cost(to);
    if (cost === Infinity || this.isClosed(from, direction)) return Infinity;
    const { grid } = this;
    if ((direction & 1) === 0 || grid.neighbours === 6) return cost;
    const left = direction - 1;
    const right = (direction + 1) & 7;
    const passes =
      grid.cutCorners === 'never'
        ? this.rounds(from, left, right) && this.rounds(from, right, left)
        : this.rounds(from, left, right) || this.rounds(from, right, left);
    return passes ? cost * grid.diagonalCost : Infinity;
  }

  /** Whether one of the two straight ways round a diagonal is clear. No rule cuts through a wall. */
  private rounds(from: number, first: number, second: number): boolean {
    const { grid } = this;
    const corner =
      grid.wrap === 'none'
        ? from + STEP_X[first]! + STEP_Y[first]! * grid.width
        : grid.neighbour(from, first);
    if (this.isClosed(from, first) || this.isClosed(corner, second)) return false;
    return grid.cutCorners === 'always' || this.cost(corner) !== Infinity;
  }
}
