import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { requireText, splitLines, tidyLine } from './text';

const coded = (code: string) => expect.objectContaining({ code });

describe('requireText', () => {
  it('takes off a byte-order mark and nothing else', () => {
    expect(requireText('The map', '\uFEFF a\r\n', 10)).toBe(' a\r\n');
  });

  it.each([undefined, null, 7, new Uint8Array(1)])('refuses %o as not text', (value) => {
    expect(() => requireText('The map', value, 10)).toThrow(coded('not-text'));
  });

  it('accepts text at the limit and refuses one character more', () => {
    expect(requireText('The map', 'abc', 3)).toBe('abc');
    expect(() => requireText('The map', 'abcd', 3)).toThrow(coded('too-large'));
    expect(() => requireText('The map', 'abcd', 3)).toThrow('has 4 characters; the limit is 3');
  });

  it.each(['type', '\uFEFFtype'])('recognises UTF-16 that was read as UTF-8: %j', (text) => {
    const misread = Buffer.from(text, 'utf16le').toString('utf8');
    expect(() => requireText('The map', misread, 99)).toThrow(coded('wrong-encoding'));
  });
});

describe('splitLines', () => {
  it.each(['\n', '\r\n', '\r', '\u2028', '\u2029'])('keeps line numbers with %j', (ending) => {
    expect(splitLines(['a', '', 'b', ''].join(ending))).toEqual(['a', '', 'b', '']);
  });
});

describe('tidyLine', () => {
  it.each([
    ['U\u2019 D\u2032', "U' D'"],
    ['\u201EAnn\u201C', '"Ann"'],
    ['a\u2013b \u22121', 'a-b -1'],
    ['\t a\u00A0\u00A0b ', 'a b'],
    ['A\u2660\uFE0F K\u200BH', 'A\u2660 KH'],
    ['Zoe\u0308', 'Zo\u00EB'],
    ['<b>__proto__</b>', '<b>__proto__</b>'],
  ])('turns %j into %j', (typed, tidy) => {
    expect(tidyLine(typed)).toBe(tidy);
  });

  it('leaves no stray spaces or invisible marks', () => {
    const line = fc.string({ unit: fc.constantFrom('a', ' ', '\t', '\u200B', '\uFEFF', '\u00A0') });
    fc.assert(fc.property(line, (text) => /^(a+( a+)*)?$/.test(tidyLine(text))));
  });
});

it('keeps 30 accents of an endless run, which would take minutes to put in order', () => {
  expect(tidyLine(`x${'\u0301\u0316'.repeat(500_000)} e\u0301`)).toBe(
    `x${'\u0316'.repeat(15)}${'\u0301'.repeat(15)} é`,
  );
});
