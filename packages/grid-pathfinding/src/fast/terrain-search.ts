// A* for square grids with costs, walls and any corner rule. On even ground a cell hands on only
// the steps that no neighbour makes as cheaply: straight on, and after a diagonal its two parts.
import { STEP_X, STEP_Y } from '../grid/layout';
import type { GridStore } from '../grid/store';
import { CellEngine, WAY_SHIFT } from './cell-engine';
import { type Exits, LEVEL_SHIFT } from './exits';
import { Y_SHIFT } from './route';
import { type Scratch, SLACK } from './scratch';

/** By the way a cell was reached, the directions worth trying on even ground, and on any ground. */
const ONWARD = [0x01, 0x07, 0x04, 0x1c, 0x10, 0x70, 0x40, 0xc1, 0xff];
const NOT_BACK = [0xef, 0xdf, 0xbf, 0x7f, 0xfe, 0xfd, 0xfb, 0xf7, 0xff];

/** In steps on the cheapest ground. */
const LONGEST_GLIDE = 32;

export class TerrainSearch extends CellEngine {
  private readonly exits: Exits;
  /** The length of a step in each direction, divided by the cost of the cheapest cell. */
  private readonly lengths = new Float64Array(8);
  private cheapest = 0;
  /** On a grid of one cost the estimate is so good that running ahead of it is a waste. */
  private glides = false;

  constructor(grid: GridStore, scratch: Scratch, exits: Exits) {
    super(grid, scratch, 'a-star');
    this.exits = exits;
  }

  override begin(start: number, goal: number, withCells: boolean): this {
    const { costRange, diagonalCost } = this.grid;
    if (this.cheapest !== costRange.min) {
      this.cheapest = costRange.min;
      for (let way = 0; way < 8; way++) {
        this.lengths[way] = (way & 1 ? diagonalCost : 1) / costRange.min;
      }
    }
    this.glides = costRange.max > costRange.min && this.grid.neighbours === 8;
    return super.begin(start, goal, withCells);
  }

  protected expand(x: number, y: number, way: number): void {
    const { width, lengths, cost } = this;
    const ground = this.grid.costs;
    const cell = y * width + x;
    const exits = this.exits.table[cell]! || this.exits.learn(cell);
    const spot = (y << Y_SHIFT) | x;
    const level = exits >> LEVEL_SHIFT;
    const evenCost = this.exits.levels[level]!;
    let open = exits & (level > 0 ? ONWARD[way]! : NOT_BACK[way]!);
    while (open !== 0) {
      const direction = 31 - Math.clz32(open);
      open ^= 1 << direction;
      const nextX = x + STEP_X[direction]!;
      const nextY = y + STEP_Y[direction]!;
      const entering = level > 0 ? evenCost : ground[nextY * width + nextX]!;
      this.offered = cost + entering * lengths[direction]!;
      const parent = (direction << WAY_SHIFT) | spot;
      if ((direction & 1) === 0 && this.glides) this.glide(nextX, nextY, parent);
      else this.offer(nextX, nextY, parent);
    }
  }

  /** A straight step on even ground has one successor, so a run of them can skip the queue. */
  private glide(x: number, y: number, parent: number): void {
    const { costs, marks, stamp } = this.scratch;
    const { table, levels } = this.exits;
    const way = parent >> WAY_SHIFT;
    const dx = STEP_X[way]!;
    const dy = STEP_Y[way]!;
    const length = this.lengths[way]!;
    const limit = this.offered + LONGEST_GLIDE;
    let cost = this.offered;
    for (; cost < limit; x += dx, y += dy) {
      const cell = y * this.width + x;
      if (marks[4 * cell + 2]! >= stamp && costs[2 * cell]! <= cost + SLACK) return;
      const level = (table[cell]! || this.exits.learn(cell)) >> LEVEL_SHIFT;
      if (level === 0) break;
      costs[2 * cell] = cost;
      marks[4 * cell + 2] = stamp + 1;
      marks[4 * cell + 3] = parent;
      cost += levels[level]! * length;
      this.work++;
      this.visited?.add(cell);
    }
    this.offered = cost;
    this.offer(x, y, parent);
  }
}
