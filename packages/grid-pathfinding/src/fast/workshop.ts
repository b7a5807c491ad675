import type { Derived, GridStore } from '../grid/store';
import type { FastEngine } from './cell-engine';
import { Exits } from './exits';
import { JumpPointSearch } from './jump-point-search';
import { ManhattanSearch } from './manhattan-search';
import { Scratch } from './scratch';
import { TerrainSearch } from './terrain-search';

/** A search that ends in one call shares the grid's memory. One that may wait needs its own. */
export type Memory = 'shared' | 'own';

/** What `prepare` leaves on a grid. */
export interface Shortcuts extends Derived {
  engine(memory: Memory): FastEngine;
}

/** The queue's keys must stay whole numbers of 31 bits, and its ring must span the dearest step. */
const GREATEST_COST_RATIO = 256;
const DEAREST_PATH = 2 ** 26;

/** Whether the grid is of squares that join only their neighbours, at costs that the queue can sort. */
export function suitsFastSearch(grid: GridStore): boolean {
  if (grid.neighbours === 6 || grid.wrap !== 'none' || grid.linksFrom.size > 0) return false;
  const ratio = grid.costRange.max / grid.costRange.min;
  return ratio <= GREATEST_COST_RATIO && ratio * grid.costs.length <= DEAREST_PATH / 2;
}

/** Whether every cell is either blocked or like all the rest, as jumps and subgoals require. */
export function isPlain(grid: GridStore): boolean {
  return (
    grid.costRange.max <= grid.costRange.min &&
    grid.closedEdgeCount === 0 &&
    (grid.neighbours === 4 || (grid.cutCorners === 'never' && grid.diagonalCost === Math.SQRT2))
  );
}

/** On a smaller grid, jumps are too short to pay. */
export function hasRoomToJump(grid: GridStore): boolean {
  return grid.costs.length > 1024;
}

/** The fast searches of one grid and their memory, each made when first needed. */
export class Workshop implements Derived {
  private readonly grid: GridStore;
  private exits: Exits | undefined;
  private scratch: Scratch | undefined;
  private jumps: JumpPointSearch | undefined;
  private steps: TerrainSearch | undefined;
  private manhattan: ManhattanSearch | undefined;

  constructor(grid: GridStore) {
    this.grid = grid;
  }

  static of(grid: GridStore): Workshop {
    grid.derived.fast ??= new Workshop(grid);
    return grid.derived.fast as Workshop;
  }

  edited(cell: number): void {
    this.exits?.forgetAround(cell);
  }

  jumpPointSearch(memory: Memory): FastEngine {
    if (memory === 'own') return new JumpPointSearch(this.grid, this.newScratch());
    this.scratch ??= this.newScratch();
    this.jumps ??= new JumpPointSearch(this.grid, this.scratch);
    return this.jumps;
  }

  aStar(memory: Memory): FastEngine {
    const { grid } = this;
    this.exits ??= new Exits(grid);
    if (grid.neighbours === 4 && grid.costRange.min === grid.costRange.max) {
      if (memory === 'own') return new ManhattanSearch(grid, this.exits);
      this.manhattan ??= new ManhattanSearch(grid, this.exits);
      return this.manhattan;
    }
    if (memory === 'own') return new TerrainSearch(this.grid, this.newScratch(), this.exits);
    this.scratch ??= this.newScratch();
    this.steps ??= new TerrainSearch(this.grid, this.scratch, this.exits);
    return this.steps;
  }

  private newScratch(): Scratch {
    const { width, height } = this.grid;
    return new Scratch(width * height, Math.max(2 * (width + height), 3 * GREATEST_COST_RATIO));
  }
}
