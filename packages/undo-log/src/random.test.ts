import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createRandom, randomFloat, randomInt, shuffle } from '.';
import { codeOf } from './testing/typing';

function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

it('starts from 128 bits of the SHA-256 of the seed and stream', () => {
  const hash = createHash('sha256')
    .update(Buffer.from('["sëed","dice"]', 'utf16le').swap16())
    .digest();
  expect(createRandom('sëed', 'dice')).toEqual([0, 4, 8, 12].map((at) => hash.readInt32BE(at)));
  expect(createRandom(617)).toEqual(createRandom('617'));
});

// Saves replay their dice and shuffles, so these draws may never change.
it('draws the same for a seed in every release', () => {
  const random = JSON.parse(JSON.stringify(createRandom('parlour')));
  expect([
    randomInt(random, 1, 1e6)[0],
    randomFloat(random)[0],
    shuffle(random, [...'abcdefgh'])[0].join(''),
  ]).toMatchInlineSnapshot(`
    [
      169105,
      0.5971300612830551,
      "cdfhgbea",
    ]
  `);
});

it('shuffles evenly over neighbouring seeds', () => {
  const orders = Array.from({ length: 6000 }, (_, seed) =>
    shuffle(createRandom(seed), [1, 2, 3, 4])[0].join(),
  );
  expect(chiSquared(orders, 24)).toBeLessThan(49.7); // p = 0.001
});

it('rolls evenly along one stream', () => {
  let random = createRandom(1);
  const rolls = Array.from({ length: 6000 }, () => {
    const [roll, next] = randomInt(random, 1, 6);
    random = next;
    return roll;
  });
  expect(chiSquared(rolls, 6)).toBeLessThan(20.5); // p = 0.001
});

it('names a bad seed, state or range', () => {
  expect(codeOf(() => createRandom(Number.NaN))).toBe('invalid-seed');
  expect(codeOf(() => randomFloat([0, 0, 0, 0]))).toBe('invalid-random');
  expect(codeOf(() => randomInt(createRandom(1), 2, 1))).toBe('invalid-option');
});
