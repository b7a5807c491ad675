import { codedError, invalidOption, quote, requireOptions } from '#internal';
import { requireSide } from './layout';
import { gridNames, invalidCost, isCost, legendNames, readLegend, requireCost } from './options';
import { GridStore } from './store';
import type { Grid, GridSource, LegendOptions } from './types';

/** Builds a grid from one cost, a flat list of costs, or a callback. */
export function createGrid(source: GridSource): Grid {
  requireOptions(source, { width: true, height: true, cost: true, terrain: true, ...gridNames });
  const { width, height, terrain } = source;
  if (terrain !== undefined && typeof terrain !== 'function') {
    throw invalidOption('terrain', 'a function', terrain);
  }
  const grid = new GridStore(width, height, source, (costs) => fillCosts(costs, source));
  if (terrain) {
    for (let cell = 0; cell < grid.costs.length; cell++) {
      grid.nameTerrain(cell, terrain(grid.pointOf(cell)));
    }
  }
  return grid;
}

function fillCosts(costs: Float64Array, { width, height, cost = 1 }: GridSource): void {
  if (typeof cost !== 'function' && (typeof cost !== 'object' || cost === null)) {
    if (!isCost(cost)) throw invalidCost('every cell', cost);
    costs.fill(cost);
    return;
  }
  if (typeof cost === 'object' && cost.length !== costs.length) {
    throw codedError(
      'invalid-grid',
      `A grid of ${width} × ${height} needs a flat list of ${costs.length} costs, not ${cost.length}. For a list of rows, use gridFromRows.`,
    );
  }
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      costs[cell] = requireCost(typeof cost === 'function' ? cost({ x, y }) : cost[cell], x, y);
    }
  }
}

/**
 * Builds a grid from rows of costs or, with a legend, of symbols. Without a legend 0 is refused,
 * since maps use it for both floor and wall.
 */
export function gridFromRows(
  rows: readonly ArrayLike<number | string>[],
  options: LegendOptions = {},
): Grid {
  const { legend: symbols, ...joins } = requireOptions(options, legendNames);
  const width = measureRows(rows);
  const legend = symbols === undefined ? undefined : readLegend('legend', symbols);
  const shape = { ...joins, width, height: rows.length };
  if (!legend) return createGrid({ ...shape, cost: ({ x, y }) => plainCost(rows[y]![x], x, y) });
  return createGrid({
    ...shape,
    terrain: ({ x, y }) => String(rows[y]![x]),
    cost({ x, y }) {
      const symbol = String(rows[y]![x]);
      const cost = legend.get(symbol);
      if (cost !== undefined) return cost;
      throw codedError(
        'unknown-symbol',
        `Cell (${x}, ${y}) holds ${quote(rows[y]![x])}, which is not in the legend.`,
        { x, y, symbol },
      );
    },
  });
}

function plainCost(value: unknown, x: number, y: number): number {
  if (value !== 0) return requireCost(value, x, y);
  throw codedError(
    'invalid-cost',
    `Cell (${x}, ${y}) holds 0, which could mean floor or wall. Say which with a legend, such as { 0: 1, 1: Infinity }.`,
    { x, y },
  );
}

function measureRows(rows: readonly ArrayLike<unknown>[]): number {
  if (!Array.isArray(rows)) {
    throw codedError('invalid-grid', `The rows must be a list, not ${quote(rows)}.`);
  }
  requireSide('height', rows.length);
  for (let y = 0; y < rows.length; y++) {
    const length: unknown = rows[y]?.length;
    if (typeof length !== 'number') {
      throw codedError('invalid-grid', `Row ${y} must be a list, not ${quote(rows[y])}.`, { y });
    }
    if (length !== rows[0].length) {
      throw codedError(
        'ragged-rows',
        `Row ${y} has ${length} cells, but row 0 has ${rows[0].length}.`,
        { y },
      );
    }
  }
  return rows[0].length;
}
