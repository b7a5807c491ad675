import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  getLevel,
  isSolved,
  levels,
  solved,
  stateFromColours,
  stateFromPieces,
  stickerColours,
} from '../index';
import { anyColouring, anyState, codeOf, layers, numbered } from '../testing/oracles';

const swapped = (colours, a, b) => colours.with(a, colours[b]).with(b, colours[a]);
const blank = new Array(52).fill(0);

it('has eleven levels, each with more colours and more positions', () => {
  expect(levels.map((level) => level.colourCount)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(levels.slice(1).every((level, n) => level.positions > levels[n].positions)).toBe(true);
  expect(getLevel('turnstile').positions).toBe(6_286_896_000);
  expect(BigInt(getLevel().positions)).toBe(1_425_542_100_111_360_000n);
});

it.each([
  ['spark', 'spark'],
  ['crown', 'crown'],
  ['two stones that differ only by a twist', { colours: blank.with(0, 1).with(6, 1) }],
  ['two bones that are each other reversed', { colours: blank.with(3, 1).with(9, 1) }],
])('counts the positions of %s as a full search does', (_, level) => {
  expect(getLevel(level).positions).toBe(layers(level).flat().length);
});

it('is solved whichever of several identical pieces sits where', () => {
  const state = {
    ...solved,
    stones: swapped(solved.stones, 0, 1),
    bones: swapped(solved.bones, 0, 2),
  };
  expect(isSolved(state, { level: 'turnstile' })).toBe(true);
  expect(isSolved(state)).toBe(false);
  expect(codeOf(() => isSolved(state, getLevel('turnstile')))).toBe('invalid-option');
});

it('reads back the colours of any position, as a state that turns can reach', () => {
  fc.assert(
    fc.property(anyState, fc.oneof(anyColouring, fc.constantFrom(...levels)), (state, level) => {
      const seen = stickerColours(state, { level });
      expect(stickerColours(stateFromPieces(stateFromColours(seen, { level })), { level })).toEqual(
        seen,
      );
    }),
  );
});

const goal = numbered.colours;
it.each([
  ['flipped-bone', swapped(goal, 3, 4)],
  ['unknown-piece', swapped(goal, 0, 1)],
  ['twisted-stone', swapped(swapped(goal, 0, 1), 1, 2)],
  ['wrong-parity', swapped(swapped(goal, 3, 8), 4, 9)],
  ['duplicate-piece', goal.with(3, 8).with(4, 9)],
  ['invalid-colours', goal.with(7, -1)],
  ['invalid-colours', goal.slice(1)],
])('refuses colours with %s', (code, colours) => {
  expect(codeOf(() => stateFromColours(colours, { level: numbered }))).toBe(code);
});

it('refuses a level that it does not know', () => {
  for (const level of ['__proto__', 3, null, { colours: [1] }])
    expect(codeOf(() => getLevel(level))).toBe('invalid-level');
});

it('names every sticker that has no colour', () => {
  const colours = levels[0].colours.with(4, -1).with(50, null);
  expect(() => stateFromColours(colours)).toThrow(
    expect.objectContaining({ code: 'invalid-colours', details: { stickers: [4, 50] } }),
  );
});
