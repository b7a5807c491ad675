import { expect, it } from 'vitest';
import { createPatience } from '../../patience/game';
import { variants } from '../../patience/variants';
import { Solver } from './solver';

/** The bytes of every typed array that can be reached from a value. */
function bytesHeld(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce((sum, part) => sum + bytesHeld(part, seen), 0);
}

it('fills its memory budget and goes no further', () => {
  const game = createPatience(variants.freecell);
  const budget = 2 ** 20;
  const solver = new Solver(game, game.setup({ deal: 11982 }), budget);
  const fixed = bytesHeld(solver);
  solver.advance(200_000);
  const tables = bytesHeld(solver) - fixed;
  // The second search brings a board of its own, which does not grow.
  expect(tables).toBeLessThan(budget + 30_000);
  expect(tables).toBeGreaterThan(budget / 2);
});
