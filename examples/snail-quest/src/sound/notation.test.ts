import { expect, it } from 'vitest';
import { parsePart } from './notation';
import { JINGLES, SONGS } from './songs';

it('reads notes, holds and rests', () => {
  expect(parsePart('A4 - . | C#5 Bb3')).toEqual({
    length: 5,
    notes: [
      { at: 0, length: 2, hertz: 440 },
      { at: 3, length: 1, hertz: expect.closeTo(554.37) },
      { at: 4, length: 1, hertz: expect.closeTo(233.08) },
    ],
  });
  expect(() => parsePart('H4')).toThrow('"H4" is not a note.');
});

it.each(Object.entries({ ...SONGS, ...JINGLES }))(
  'keeps the parts of %s in step, bar by bar',
  (_, { parts }) => {
    const bars = Object.values(parts).map((part) =>
      part.split('|').map((bar) => parsePart(bar).length),
    );
    expect(new Set(bars.flat()).size).toBe(1);
    expect(new Set(bars.map(({ length }) => length)).size).toBe(1);
  },
);
