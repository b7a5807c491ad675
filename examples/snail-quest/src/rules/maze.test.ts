import { expect, it } from 'vitest';
import { parseLevel } from './level';
import { corridorAt } from './maze';

const level = parseLevel('S1.o\n.111\n.111\n.111');

it.each([
  [0.2, 0.3, { x: 0, y: 0 }],
  [1.2, 0, { x: 2, y: 0 }],
  [0.8, 0, { x: 0, y: 0 }],
  [2, 2, undefined],
  [3, -4, undefined],
])('takes a press at %d, %d to mean %j', (x, y, cell) => {
  expect(corridorAt(level, { x, y })).toEqual(cell);
});
