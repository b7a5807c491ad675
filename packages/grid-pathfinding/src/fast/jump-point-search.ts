// Jump point search (Harabor and Grastien, 2011) for grids of one cost. Of all the equally short
// paths it follows only those that go diagonally first, which can turn only where a wall ends. With
// four neighbours, vertical steps take the part of the diagonal ones.
import type { JumpLines } from '../grid/bit-lines';
import { STEP_X, STEP_Y } from '../grid/layout';
import type { GridStore } from '../grid/store';
import { ANY_WAY, CellEngine, WAY_SHIFT } from './cell-engine';
import { openSpan, Y_SHIFT } from './route';
import type { Scratch } from './scratch';

/** A sweep that has strayed this far from the best line waits in the queue before it goes on. */
const LONGEST_DETOUR = 12;

/** The direction of a step, at `3 * dy + dx + 4`. */
const WAYS = [5, 6, 7, 4, ANY_WAY, 0, 3, 2, 1];

export class JumpPointSearch extends CellEngine {
  private readonly rows: JumpLines;
  private readonly columns: JumpLines;
  private readonly diagonals: boolean;
  /** The spot of the node that is being expanded. */
  private origin = 0;

  constructor(grid: GridStore, scratch: Scratch) {
    super(grid, scratch, 'jump-point');
    this.rows = grid.rows;
    this.columns = grid.columns;
    this.diagonals = grid.neighbours === 8;
  }

  protected expand(x: number, y: number, cost: number, way: number): void {
    this.origin = (y << Y_SHIFT) | x;
    if (way === ANY_WAY) {
      this.expandStart(x, y);
      return;
    }
    const dx = STEP_X[way]!;
    const dy = STEP_Y[way]!;
    const { blocked } = this.rows;
    if (dy === 0) {
      this.jumpAcross(x, y, dx, cost);
      for (let side = -1; side <= 1; side += 2) {
        if (blocked.get(y + side, x - dx) <= blocked.get(y + side, x)) continue;
        if (this.diagonals) this.jumpDown(x, y, side, cost);
        this.sweep(x, y, this.diagonals ? dx : 0, side, cost);
      }
    } else if (dx === 0 && this.diagonals) {
      this.jumpDown(x, y, dy, cost);
      for (let side = -1; side <= 1; side += 2) {
        if (blocked.get(y - dy, x + side) <= blocked.get(y, x + side)) continue;
        this.jumpAcross(x, y, side, cost);
        this.sweep(x, y, side, dy, cost);
      }
    } else {
      this.branch(x, y, dx, dy, cost);
      this.sweep(x, y, dx, dy, cost);
    }
  }

  private expandStart(x: number, y: number): void {
    for (let side = -1; side <= 1; side += 2) {
      this.jumpAcross(x, y, side, 0);
      if (this.diagonals) {
        this.jumpDown(x, y, side, 0);
        this.sweep(x, y, side, -1, 0);
        this.sweep(x, y, side, 1, 0);
      } else {
        this.sweep(x, y, 0, side, 0);
      }
    }
  }

  /** The two straight jumps from a cell of a sweep. */
  private branch(x: number, y: number, dx: number, dy: number, cost: number): void {
    this.jumpAcross(x, y, dx === 0 ? 1 : dx, cost);
    if (dx === 0) this.jumpAcross(x, y, -1, cost);
    else this.jumpDown(x, y, dy, cost);
  }

  /** Walks diagonally (vertically if `dx` is 0) and jumps from each cell on the way. */
  private sweep(x: number, y: number, dx: number, dy: number, cost: number): void {
    const { goalX, goalY, bend } = this;
    const { blocked } = this.rows;
    const step = dx === 0 ? 1 : Math.SQRT2;
    const limit = cost + openSpan(x - goalX, y - goalY, bend) + LONGEST_DETOUR;
    while ((blocked.get(y, x + dx) | blocked.get(y + dy, x) | blocked.get(y + dy, x + dx)) === 0) {
      x += dx;
      y += dy;
      cost += step;
      const left = openSpan(x - goalX, y - goalY, bend);
      if (left === 0 || cost + left > limit) {
        this.offer(x, y, cost, (WAYS[3 * dy + dx + 4]! << WAY_SHIFT) | this.origin);
        return;
      }
      this.branch(x, y, dx, dy, cost);
    }
  }

  private jumpAcross(x: number, y: number, dx: number, cost: number): void {
    const { rows, goalX } = this;
    let stop = dx > 0 ? rows.forward.after(y, x) : rows.backward.before(y, x);
    if (y === this.goalY && isPassed(goalX, x, stop)) stop = goalX;
    else if (rows.blocked.get(y, stop) === 1) return;
    this.offer(stop, y, cost + (stop - x) * dx, ((2 - 2 * dx) << WAY_SHIFT) | this.origin);
  }

  private jumpDown(x: number, y: number, dy: number, cost: number): void {
    const { columns, goalY } = this;
    let stop = dy > 0 ? columns.forward.after(x, y) : columns.backward.before(x, y);
    if (x === this.goalX && isPassed(goalY, y, stop)) stop = goalY;
    else if (columns.blocked.get(x, stop) === 1) return;
    this.offer(x, stop, cost + (stop - y) * dy, ((4 - 2 * dy) << WAY_SHIFT) | this.origin);
  }
}

function isPassed(position: number, from: number, to: number): boolean {
  return Math.imul(position - from, to - position) > 0;
}
