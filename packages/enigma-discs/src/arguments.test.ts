import { expect, it } from 'vitest';
import { buildTables, createGeometry, enigma, getLevel, isSolved, readDrag, solved } from './index';

const from = { x: 70, y: 40 };
const to = { x: 110, y: 40 };

it.each([
  ['null for the geometry', /not null/, () => createGeometry(null)],
  ['a bare frame width', /not 20/, () => createGeometry(20)],
  ['a bare memory budget', /not 64/, () => buildTables(64)],
  ['null for a drag', /not null/, () => readDrag(from, to, null)],
  [
    'a reading without an angle',
    /previous/,
    () => readDrag(from, to, { previous: { degrees: Number.NaN } }),
  ],
  ['a level in place of options', /not a level/, () => isSolved(solved, getLevel('spark'))],
  ['a misspelt option of a game', /"levle"/, () => enigma.setup({ seed: 1, levle: 'spark' })],
])('refuses %s', (_, cause, call) => {
  expect(call).toThrow(
    expect.objectContaining({ code: 'invalid-option', message: expect.stringMatching(cause) }),
  );
});
