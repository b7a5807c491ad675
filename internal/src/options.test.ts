import { describe, expect, it } from 'vitest';
import { requireBoolean, requireOptions } from './options';

const invalid = (name) => expect.objectContaining({ code: 'invalid-option', details: { name } });

describe('requireOptions', () => {
  const names = { neighbours: true, maxMs: true };

  it('returns options whose names are known, or have no value', () => {
    const options = { neighbours: 8, other: undefined };
    expect(requireOptions(options, names)).toBe(options);
  });

  it.each([null, 8, 'x', [], () => 1])('refuses %o in place of an object', (options) => {
    expect(() => requireOptions(options, names)).toThrow(invalid('options'));
  });

  it.each([
    ['neighbors', 'There is no option "neighbors". Did you mean neighbours?'],
    ['maxMS', 'Did you mean maxMs?'],
    ['timeout', 'The options are neighbours, maxMs.'],
    ['constructor', 'There is no option "constructor".'],
    ['__proto__', 'There is no option "__proto__".'],
  ])('refuses the name %s', (name, message) => {
    const check = () => requireOptions(JSON.parse(`{ "${name}": 1 }`), names);
    expect(check).toThrow(invalid(name));
    expect(check).toThrow(message);
  });
});

describe('requireBoolean', () => {
  it('falls back only for a value that is left out', () => {
    expect(requireBoolean('undo', undefined, true)).toBe(true);
    expect(requireBoolean('undo', false, true)).toBe(false);
    expect(requireBoolean('undo', undefined)).toBe(false);
  });

  it.each([0, 1, 'true', null])('refuses %o', (value) => {
    expect(() => requireBoolean('undo', value)).toThrow(invalid('undo'));
  });
});
