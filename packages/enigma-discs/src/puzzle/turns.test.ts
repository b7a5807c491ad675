import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyTurns, formatTurns, invertTurns, parseTurns, simplifyTurns, solved } from '../index';
import { anyTurns, codeOf } from '../testing/oracles';

it('reads what it writes', () => {
  fc.assert(
    fc.property(anyTurns, (turns) => void expect(parseTurns(formatTurns(turns))).toEqual(turns)),
  );
});

it.each(["U D2' U3", "\uFEFF u\td2’,\r\n\r\nU3' ", "UD2'U3", 'U1; D4; U9 D6', 'U D2 ′ U3'])(
  'reads %j as people type it',
  (text) => {
    expect(formatTurns(parseTurns(text))).toBe("U D2' U3");
  },
);

it('names the turn that it cannot read', () => {
  expect(() => parseTurns('U D R2')).toThrow('Cannot read "R2" at turn 3');
  for (const text of ["U''", 'U 2', "U'2", 'U-1'])
    expect(codeOf(() => parseTurns(text))).toBe('invalid-turn');
  expect(codeOf(() => applyTurns(solved, 'U'))).toBe('invalid-turn');
  expect(codeOf(() => formatTurns([{ type: 'turn', disc: 'U', clicks: 0 }]))).toBe('invalid-turn');
});

it('reads a damaged sequence or refuses it with a code', () => {
  const edit = fc.tuple(
    fc.nat(160),
    fc.nat(2),
    fc.oneof(fc.constantFrom(..."UDud'0239 ,;x\n’\0"), fc.string({ unit: 'binary', maxLength: 2 })),
  );
  fc.assert(
    fc.property(anyTurns, fc.array(edit, { maxLength: 4 }), (turns, edits) => {
      const letters = [...formatTurns(turns)];
      for (const each of edits) letters.splice(...each);
      const code = codeOf(() => formatTurns(parseTurns(letters.join(''))));
      expect([undefined, 'invalid-turn', 'wrong-encoding']).toContain(code);
    }),
    { numRuns: 500 },
  );
});

it('simplifies to alternating discs with the same effect, and inverts', () => {
  fc.assert(
    fc.property(anyTurns, (turns) => {
      const simple = simplifyTurns(turns);
      expect(applyTurns(solved, simple)).toEqual(applyTurns(solved, turns));
      expect(simple.some((turn, n) => turn.disc === simple[n + 1]?.disc)).toBe(false);
      expect(simplifyTurns([...turns, ...invertTurns(turns)])).toEqual([]);
    }),
  );
});
