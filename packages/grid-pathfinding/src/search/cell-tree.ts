// A k-d tree. A span never shrinks as the gap along either axis grows, so the span to a box is a
// lower bound for each cell in it, and most boxes are never opened.
import type { Layout } from '../grid/layout';

/** The least and greatest place of some cells on each axis. Its halves are made when first needed. */
interface Box {
  readonly cells: Int32Array;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  halves: readonly [Box, Box] | undefined;
}

/** `roughSpan` opens boxes this deep, which is down to single cells for up to 32 of them. */
const ROUGH_DEPTH = 5;

/** Some cells, arranged so that the span to the nearest is found without measuring to each. */
export class CellTree {
  private readonly grid: Layout;
  private readonly root: Box;
  // The question that is being answered.
  private x = 0;
  private y = 0;
  private diagonal = 1;
  private limit = Infinity;

  /** There must be at least one cell. */
  constructor(grid: Layout, cells: Iterable<number>) {
    this.grid = grid;
    this.root = this.boxAround(Int32Array.from(cells));
  }

  /** As `Layout.span`, to the nearest cell. Past `limit` it may be `Infinity`, which saves time. */
  span(cell: number, diagonal: number, limit: number): number {
    return this.search(cell, diagonal, limit, Infinity);
  }

  /** A lower bound on `span` that takes a bounded time, and changes by at most a step in a step. */
  roughSpan(cell: number, diagonal: number): number {
    return this.search(cell, diagonal, Infinity, ROUGH_DEPTH);
  }

  private search(cell: number, diagonal: number, limit: number, depth: number): number {
    this.x = this.grid.placeX(cell);
    this.y = this.grid.placeY(cell);
    this.diagonal = diagonal;
    this.limit = limit;
    return this.descend(this.root, this.spanTo(this.root), depth, Infinity);
  }

  /** The lesser of `best` and the span to a cell in the box, which is itself `span` away. */
  private descend(box: Box, span: number, depth: number, best: number): number {
    if (span >= best || span > this.limit) return best;
    if (depth === 0 || box.cells.length === 1) return span;
    box.halves ??= this.halve(box);
    const toFirst = this.spanTo(box.halves[0]);
    const toSecond = this.spanTo(box.halves[1]);
    const nearer = toFirst <= toSecond ? 0 : 1;
    const found = this.descend(box.halves[nearer], Math.min(toFirst, toSecond), depth - 1, best);
    return this.descend(box.halves[1 - nearer]!, Math.max(toFirst, toSecond), depth - 1, found);
  }

  private spanTo({ left, right, top, bottom }: Box): number {
    const { grid, x, y } = this;
    const dx = gapTo(x, left, right, grid.wrapsX ? grid.width : Infinity);
    const dy = gapTo(y, top, bottom, grid.wrapsY ? grid.height : Infinity);
    return grid.spanOver(dx, dy, this.diagonal);
  }

  private halve({ cells, left, right, top, bottom }: Box): [Box, Box] {
    const { grid } = this;
    if (right - left >= bottom - top) cells.sort((a, b) => grid.placeX(a) - grid.placeX(b));
    else cells.sort();
    const middle = cells.length >> 1;
    return [this.boxAround(cells.subarray(0, middle)), this.boxAround(cells.subarray(middle))];
  }

  private boxAround(cells: Int32Array): Box {
    let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
    for (const cell of cells) {
      left = Math.min(left, this.grid.placeX(cell));
      right = Math.max(right, this.grid.placeX(cell));
      top = Math.min(top, this.grid.placeY(cell));
      bottom = Math.max(bottom, this.grid.placeY(cell));
    }
    return { cells, left, right, top, bottom, halves: undefined };
  }
}

/** How far a place lies outside the stretch from `low` to `high`, on an axis that repeats. */
function gapTo(place: number, low: number, high: number, period: number): number {
  if (place < low) return Math.min(low - place, place + period - high);
  return place > high ? Math.min(place - high, low + period - place) : 0;
}
