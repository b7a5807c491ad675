import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { codedError, quote, requireInteger } from '#internal';
import { digest } from './digest';

/** A number or any string. `617` and `'617'` are the same seed. */
export type Seed = number | string;

/** The state of a generator, as plain JSON. Keep it in the game's state, and out of its views. */
export type Random = readonly number[];

const STATE_WORDS = 4;

/**
 * A generator for `seed`. Streams of one seed with different names are independent: the seed goes
 * through SHA-256, so what a player sees of the dice says nothing about the deal.
 */
export function createRandom(seed: Seed, stream = ''): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw codedError('invalid-seed', `A seed is a finite number or a string, not ${quote(seed)}.`);
  }
  return digest(JSON.stringify([String(seed), stream]), STATE_WORDS);
}

function draw<T>(random: Random, use: (generator: RandomGenerator) => T): [T, Random] {
  const usable =
    Array.isArray(random) &&
    random.length === STATE_WORDS &&
    random.every(Number.isInteger) &&
    random.some((word) => (word | 0) !== 0);
  if (!usable) {
    throw codedError('invalid-random', `Expected a state from createRandom, not ${quote(random)}.`);
  }
  const generator = xoroshiro128plusFromState(random);
  return [use(generator), generator.getState()];
}

/** A whole number from `min` to `max`, both included, and the generator's next state. */
export function randomInt(random: Random, min: number, max: number): [number, Random] {
  requireInteger('min', min, Number.MIN_SAFE_INTEGER);
  requireInteger('max', max, min);
  return draw(random, (generator) => uniformInt(generator, min, max));
}

/** A number from 0 up to but not including 1, and the generator's next state. */
export function randomFloat(random: Random): [number, Random] {
  return draw(random, uniformFloat64);
}

/** The items in a fair random order, and the generator's next state. */
export function shuffle<T>(random: Random, items: readonly T[]): [T[], Random] {
  if (typeof items?.[Symbol.iterator] !== 'function') {
    throw codedError('invalid-option', `The items must be a list, not ${quote(items)}.`, {
      name: 'items',
    });
  }
  return draw(random, (generator) => {
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const j = uniformInt(generator, 0, i);
      [order[i], order[j]] = [order[j] as T, order[i] as T];
    }
    return order;
  });
}
