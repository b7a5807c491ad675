import fc from 'fast-check';
import { expect, it } from 'vitest';
import { manhattan } from '../rules/motion';
import { applyEdit, cellsBetween } from './edits';

const draft = { rows: ['S..', '.1.'], pace: 6 };
const paint = (x, y, symbol) => applyEdit(draft, { type: 'paint', cell: { x, y }, symbol });

it('moves the snail instead of adding one', () => {
  expect(paint(2, 1, 'S').rows).toEqual(['...', '.1S']);
});

it('makes no step of paint that changes nothing or misses the level', () => {
  for (const same of [paint(1, 1, '1'), paint(0, 0, 'S'), paint(3, 0, 'S'), paint(-1, 0, 'o')])
    expect(same).toBe(draft);
});

it('pads and crops when resized', () => {
  expect(applyEdit(draft, { type: 'resize', width: 2, height: 3 }).rows).toEqual([
    'S.',
    '.1',
    '..',
  ]);
});

it('joins the ends of a quick stroke without a gap', () => {
  const cell = fc.record({ x: fc.nat(20), y: fc.nat(20) });
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const cells = [from, ...cellsBetween(from, to)];
      expect(manhattan(cells.at(-1), to)).toBe(0);
      expect(cells.slice(1).map((next, index) => manhattan(cells[index], next))).toEqual(
        Array(manhattan(from, to)).fill(1),
      );
    }),
  );
});
