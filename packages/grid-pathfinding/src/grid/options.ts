import { codedError, invalidOption, type OptionNames, quote } from '#internal';
import type { GridOptions, LegendOptions } from './types';

export const gridNames: OptionNames<GridOptions> = {
  neighbours: true,
  cutCorners: true,
  diagonalCost: true,
  hex: true,
  wrap: true,
};

export const legendNames: OptionNames<LegendOptions> = { ...gridNames, legend: true };

/** One of `choices`; the first is the default. */
export function readChoice<T>(name: string, value: T | undefined, choices: readonly T[]): T {
  if (value === undefined) return choices[0]!;
  if (choices.includes(value)) return value;
  throw invalidOption(name, `one of ${choices.map(quote).join(', ')}`, value);
}

/** The dearest finite cost. No sum over a path can then overflow. */
export const MAX_COST = 1e15;

/** Whether `value` can be the cost of a cell. */
export function isCost(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && (value <= MAX_COST || value === Infinity);
}

/** The error for a value that is no cost. */
export function invalidCost(what: string, value: unknown, details = {}): Error {
  return codedError(
    'invalid-cost',
    `The cost of ${what} must be a number from 0 to 1e15, or Infinity to block, not ${quote(value)}.`,
    details,
  );
}

/** Returns `value` if it can be the cost of the cell at `x`, `y`, and throws if not. */
export function requireCost(value: unknown, x: number, y: number): number {
  if (isCost(value)) return value;
  throw invalidCost(`cell (${x}, ${y})`, value, { x, y });
}

/** A legend as a map, with every cost checked. */
export function readLegend(name: string, legend: unknown): Map<string, number> {
  if (typeof legend !== 'object' || legend === null || Symbol.iterator in legend) {
    throw invalidOption(name, 'a plain object of costs', legend);
  }
  const entries = Object.entries(legend);
  for (const [symbol, cost] of entries) {
    if (!isCost(cost)) throw invalidCost(quote(symbol), cost, { symbol });
  }
  return new Map(entries);
}
