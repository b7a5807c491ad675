import type { GridStore } from '../grid/store';
import { Movement } from '../search/movement';

/** Set in every entry that has been worked out. The low byte has a bit for each open direction. */
const KNOWN = 1 << 8;
/** Set where all eight neighbours can be entered, cost the same as the cell, and have no walls. */
export const EVEN_GROUND = 1 << 9;

/** The steps that lead from each cell of a square grid, worked out when first needed. */
export class Exits {
  readonly table: Uint16Array;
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
    const { costs, closedEdges, diagonalCost } = grid;
    let exits = KNOWN;
    let even = grid.neighbours === 8 && diagonalCost > 1 && diagonalCost < 2;
    for (const direction of grid.directions) {
      const next = grid.neighbour(cell, direction);
      const open = next >= 0 && movement.step(cell, direction, next) !== Infinity;
      if (open) exits |= 1 << direction;
      even &&= open && costs[next] === costs[cell] && !closedEdges?.[next];
    }
    if (even) exits |= EVEN_GROUND;
    this.table[cell] = exits;
    return exits;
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
