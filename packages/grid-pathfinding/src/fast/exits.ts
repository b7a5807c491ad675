import type { GridStore } from '../grid/store';
import { Movement } from '../search/movement';

/** Set in every entry that has been worked out. The low byte has a bit for each open direction. */
const KNOWN = 1 << 8;
/**
 * Ground is even where all eight neighbours can be entered, cost the same as the cell, and have no
 * walls. The bits from here up are then that cost's place in `levels`, and otherwise 0.
 */
export const LEVEL_SHIFT = 9;
const LEVELS = 1 << (16 - LEVEL_SHIFT);

/** The steps that lead from each cell of a square grid, worked out when first needed. */
export class Exits {
  readonly table: Uint16Array;
  /** The costs of even ground, which spare a search the far larger array of all costs. */
  readonly levels = new Float64Array(LEVELS);
  private readonly levelByCost = new Map<number, number>();
  private readonly grid: GridStore;
  private readonly movement: Movement;

  constructor(grid: GridStore) {
    this.grid = grid;
    this.movement = new Movement(grid, {}, []);
    this.table = new Uint16Array(grid.costs.length);
  }

  /** Works out an entry that is still 0. */
  learn(cell: number): number {
    const { grid, movement } = this;
    let exits = KNOWN;
    if (this.isEven(cell)) {
      exits |= 0xff | (this.levelOf(cell) << LEVEL_SHIFT);
    } else {
      for (const direction of grid.directions) {
        const next = grid.neighbour(cell, direction);
        if (next >= 0 && movement.step(cell, direction, next) !== Infinity) exits |= 1 << direction;
      }
    }
    this.table[cell] = exits;
    return exits;
  }

  private isEven(cell: number): boolean {
    const { width, costs, closedEdges, neighbours, diagonalCost } = this.grid;
    const x = cell % width;
    if (neighbours !== 8 || diagonalCost === 1 || diagonalCost === 2) return false;
    if (x === 0 || x === width - 1 || cell < width || cell + width >= costs.length) return false;
    for (let middle = cell - width; middle <= cell + width; middle += width) {
      for (let near = middle - 1; near <= middle + 1; near++) {
        if (costs[near] !== costs[cell] || closedEdges?.[near]) return false;
      }
    }
    return true;
  }

  /** 0 once every level is taken; such ground is searched as if it were not even. */
  private levelOf(cell: number): number {
    const cost = this.grid.costs[cell]!;
    const level = this.levelByCost.get(cost) ?? this.levelByCost.size + 1;
    if (level === LEVELS) return 0;
    this.levelByCost.set(cost, level);
    this.levels[level] = cost;
    return level;
  }

  /** Forgets the entries that an edit of this cell can change. */
  forgetAround(cell: number): void {
    const { table, grid } = this;
    for (let middle = cell - grid.width; middle <= cell + grid.width; middle += grid.width) {
      const last = Math.min(middle + 1, table.length - 1);
      for (let near = Math.max(middle - 1, 0); near <= last; near++) table[near] = 0;
    }
  }
}
