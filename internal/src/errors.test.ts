import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { codedError, isParlourError, quote, requireInteger } from './errors';

describe('codedError', () => {
  it('makes an Error with a name, a code and details', () => {
    const error = codedError('bad-card', 'No such card.', { line: 3 });
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject({ name: 'ParlourError', code: 'bad-card', details: { line: 3 } });
    expect(error.message).toBe('No such card.');
  });

  it('has a cause only when given one', () => {
    const cause = new SyntaxError();
    expect(codedError('a', 'b', {}, cause).cause).toBe(cause);
    expect('cause' in codedError('a', 'b')).toBe(false);
  });
});

describe('isParlourError', () => {
  it('knows a coded error', () => {
    expect(isParlourError(codedError('bad-card', 'No such card.'))).toBe(true);
  });

  it.each([
    new TypeError('x'),
    Object.assign(new Error('x'), { code: 'ENOENT' }),
    { name: 'ParlourError' },
    { name: 'ParlourError', code: 'a', details: null },
    'ParlourError',
    null,
    undefined,
  ])('tells %o from one', (thrown) => {
    expect(isParlourError(thrown)).toBe(false);
  });
});

describe('quote', () => {
  it.each([
    ['a\nb', '"a\\nb"'],
    ['x'.repeat(40), `"${'x'.repeat(40)}"`],
    ['x'.repeat(41), `"${'x'.repeat(40)}…"`],
    [Number.NaN, 'NaN'],
    [null, 'null'],
    [undefined, 'undefined'],
    [Symbol('s'), 'Symbol(s)'],
    [[1], 'a list'],
    [Object.create(null), 'an object'],
    [() => 1, 'a function'],
  ])('writes %o as %s', (value, text) => {
    expect(quote(value)).toBe(text);
  });

  it('keeps any value short and on one line', () => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true });
    fc.assert(fc.property(anything, (value) => /^[^\r\n]{1,250}$/.test(quote(value))));
  });
});

describe('requireInteger', () => {
  it('accepts both ends of the range', () => {
    expect([1, 4].map((value) => requireInteger('decks', value, 1, 4))).toEqual([1, 4]);
  });

  it.each([0, 5, 1.5, '2', Number.NaN, null, undefined, 2n])('refuses %o', (value) => {
    expect(() => requireInteger('decks', value, 1, 4)).toThrow(
      expect.objectContaining({ code: 'invalid-option', details: { name: 'decks' } }),
    );
  });

  it('names the range and the value', () => {
    expect(() => requireInteger('decks', '2', 1, 4)).toThrow('from 1 to 4, not "2".');
    expect(() => requireInteger('limit', -1, 0)).toThrow('of 0 or more, not -1.');
  });

  it("throws with the caller's code", () => {
    expect(() => requireInteger('x', 9, 0, 3, 'off-grid')).toThrow(
      expect.objectContaining({ code: 'off-grid' }),
    );
  });
});
