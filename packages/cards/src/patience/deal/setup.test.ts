import { expect, it } from 'vitest';
import { createPatience, formatPile, maxDeal, variants } from '../../index';
import { pythonRandom } from './mersenne-twister';

const { setup } = createPatience(variants.freecell);

it("deals Microsoft's first game", () => {
  expect(formatPile(setup({ deal: 1 }).piles.t0)).toBe('JD KD 2S 4C 3S 6D 6S');
});

it("parts from Microsoft's numbers at PySolFC's deal 32000, unless marked ms", () => {
  expect(setup({ deal: 31999, numbering: 'pysol' })).toEqual(setup({ deal: 31999 }));
  expect(setup({ deal: 32000, numbering: 'pysol' })).not.toEqual(setup({ deal: 32000 }));
  expect(setup({ deal: 'ms32000', numbering: 'pysol' })).toEqual(setup({ deal: 32000 }));
});

it.each([
  [42n, 0, 0.6394267984578837],
  [12345678901234567890n, 0, 0.5120180983871961],
  [2n ** 66n, 700, 0.7327125215761695],
])("draws Python's numbers for the seed %s", (seed, skipped, expected) => {
  const next = pythonRandom(seed);
  for (let draw = 0; draw < skipped; draw++) next();
  expect(next()).toBe(expected);
});

it.each(['11982', ' #11982\n', '11,982', '11 982', '011982'])('reads the deal %j', (deal) => {
  expect(setup({ deal })).toEqual(setup({ deal: 11982 }));
});

it('shuffles by seed, apart from the numbered deals', () => {
  expect(setup({ seed: 1 })).toEqual(setup({ seed: '1' }));
  expect(setup({ seed: 1 })).not.toEqual(setup({ deal: 1 }));
});

it.each([
  [{ deal: 0 }, 'invalid-deal'],
  [{ deal: 1.5 }, 'invalid-deal'],
  [{ deal: '1.5' }, 'invalid-deal'],
  [{ deal: maxDeal + 1 }, 'invalid-deal'],
  [{ deal: 2 ** 60, numbering: 'pysol' }, 'invalid-deal'],
  [{ deal: 1, numbering: 'other' }, 'invalid-option'],
  [{ deal: 1, numberng: 'pysol' }, 'invalid-option'],
  [{ deal: 1, seed: 1 }, 'invalid-option'],
  [{}, 'invalid-option'],
  [null, 'invalid-option'],
  [{ seed: null }, 'invalid-seed'],
  [{ board: 5 }, 'not-text'],
])('refuses %j', (options, code) => {
  expect(() => setup(options)).toThrow(expect.objectContaining({ code }));
});
