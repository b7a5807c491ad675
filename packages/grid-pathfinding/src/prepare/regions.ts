import { type GridStore, storeOf } from '../grid/store';
import type { Grid, Point } from '../grid/types';
import type { KnownRegions } from '../search/engine';
import { Movement } from '../search/movement';

/** After this many edits with no search between them, the regions are dropped. */
const MOST_PENDING_EDITS = 4096;

/**
 * The parts of a grid that hang together, as a union-find over labels. An edit only ever joins
 * labels, so cells that are apart here truly are; which cells are joined is exact until then.
 */
class Regions implements KnownRegions {
  readonly revision: number;
  private readonly grid: GridStore;
  /** 0 for a cell that has never been open. */
  private readonly labels: Int32Array;
  private readonly parents = [0];
  private readonly pending: number[] = [];

  constructor(grid: GridStore) {
    this.grid = grid;
    this.revision = grid.revision;
    this.labels = new Int32Array(grid.costs.length);
    const squeezes = grid.neighbours === 8 && grid.cutCorners === 'always';
    if (grid.hex || grid.wrap !== 'none' || grid.closedEdgeCount > 0 || squeezes)
      this.labelBySteps();
    else this.labelByRuns();
    for (const cell of grid.linksFrom.keys()) this.joinLinks(cell);
  }

  /** For grids on which cells hang together only through open cells that share a side. */
  private labelByRuns(): void {
    const { labels } = this;
    const { width, height, costs } = this.grid;
    for (let y = 0, cell = 0; y < height; y++) {
      let label = 0;
      let joined = 0;
      for (let x = 0; x < width; x++, cell++) {
        if (costs[cell] === Infinity) {
          label = 0;
          continue;
        }
        const above = y > 0 ? labels[cell - width]! : 0;
        if (label === 0) label = above || this.newLabel();
        else if (above !== 0 && above !== joined) this.join(label, above);
        joined = above;
        labels[cell] = label;
      }
    }
  }

  private labelBySteps(): void {
    const { grid, labels } = this;
    const movement = new Movement(grid, {}, []);
    for (let cell = 0; cell < labels.length; cell++) {
      if (grid.costs[cell] === Infinity) continue;
      for (const direction of grid.directions) {
        const other = grid.neighbour(cell, direction);
        if (other < 0 || labels[other] === 0 || labels[other] === labels[cell]) continue;
        const there = movement.step(cell, direction, other);
        if (there === Infinity && movement.step(other, direction ^ 4, cell) === Infinity) continue;
        labels[cell] ||= labels[other]!;
        this.join(labels[cell]!, labels[other]!);
      }
      labels[cell] ||= this.newLabel();
    }
  }

  private newLabel(): number {
    return this.parents.push(this.parents.length) - 1;
  }

  private root(label: number): number {
    const { parents } = this;
    while (parents[label] !== label) {
      parents[label] = parents[parents[label]!]!;
      label = parents[label]!;
    }
    return label;
  }

  private join(a: number, b: number): void {
    const first = this.root(a);
    const second = this.root(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  private joinCells(a: number, b: number): void {
    const { labels, grid } = this;
    if (b < 0 || grid.costs[a] === Infinity || grid.costs[b] === Infinity) return;
    labels[a] ||= this.newLabel();
    labels[b] ||= this.newLabel();
    this.join(labels[a]!, labels[b]!);
  }

  private joinLinks(cell: number): void {
    for (const table of [this.grid.linksFrom, this.grid.linksInto]) {
      for (const other of table.get(cell)?.keys() ?? []) this.joinCells(cell, other);
    }
  }

  edited(cell: number): void {
    if (this.pending.push(cell) > MOST_PENDING_EDITS) this.grid.derived.regions = undefined;
  }

  regionOf(cell: number): number {
    return this.root(this.labels[cell]!);
  }

  settle(): this {
    const { grid, pending } = this;
    while (pending.length > 0) {
      const cell = pending.pop()!;
      this.joinCells(cell, cell);
      for (const direction of grid.directions)
        this.joinCells(cell, grid.neighbour(cell, direction));
      this.joinLinks(cell);
    }
    return this;
  }
}

/** The grid's regions, worked out again if it has been edited. */
export function exactRegions(grid: GridStore): Regions {
  const known = grid.derived.regions as Regions | undefined;
  if (known?.revision === grid.revision) return known;
  const regions = new Regions(grid);
  grid.derived.regions = regions;
  return regions;
}

/**
 * A number that all cells which hang together share, or `undefined` for a blocked cell. A one-way
 * step joins its cells like any other. The first call after an edit goes over the whole grid.
 */
export function regionOf(grid: Grid, cell: Point): number | undefined {
  const store = storeOf(grid);
  const index = store.cellOf(cell);
  return store.costs[index] === Infinity ? undefined : exactRegions(store).regionOf(index);
}

/** Whether two cells are open and in the same region. */
export function connected(grid: Grid, a: Point, b: Point): boolean {
  const first = regionOf(grid, a);
  return first === regionOf(grid, b) && first !== undefined;
}
