import type { PilePlace, TableLayout } from '../types';
import type { CompiledRules } from './compiled';

/** The table as data. Higher piles come first, so a pile is drawn after those that it overlaps. */
export function layOut(rules: CompiledRules): TableLayout {
  const piles = rules.piles.map(
    ({ id, role, x, y, fan, shown, suit, coveredBy }): PilePlace => ({
      id,
      role,
      x,
      y,
      fan,
      ...(shown && { shown }),
      ...(suit && { suit }),
      coveredBy,
    }),
  );
  return {
    width: Math.max(...piles.map(({ x }) => x)) + 1,
    height: Math.max(...piles.map(({ y }) => y)) + 1,
    piles: piles.sort((a, b) => a.y - b.y),
  };
}
