import { median } from '../measure';
import type { Contender } from './contenders';
import type { Query } from './maps';

const ROUNDS = 3;
/** A contender that is through the queries sooner than this goes through them again. */
const SHORTEST_ROUND_MS = 150;

/** The cost of each of a contender's paths, walked again. This also warms it up. */
export function walkedCosts(
  contender: Contender,
  queries: readonly Query[],
  walk: (path: ReturnType<Contender['points']>, query: Query) => number,
): number[] {
  return queries.map((query) => {
    const cost = walk(contender.points(contender.search(query), query), query);
    contender.tidy?.(query);
    return cost;
  });
}

function passMs(contender: Contender, queries: readonly Query[]): number {
  let total = 0;
  let started = performance.now();
  for (const query of queries) {
    contender.search(query);
    if (!contender.tidy) continue;
    total += performance.now() - started;
    contender.tidy(query);
    started = performance.now();
  }
  return total + performance.now() - started;
}

/** Each contender's microseconds a query: the median of rounds in which they take turns. */
export function race(contenders: readonly Contender[], queries: readonly Query[]): number[] {
  const rounds = contenders.map((): number[] => []);
  globalThis.gc?.();
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach((contender, index) => {
      let [total, passes] = [0, 0];
      for (; total < SHORTEST_ROUND_MS; passes++) total += passMs(contender, queries);
      rounds[index]!.push((1000 * total) / (passes * queries.length));
    });
  }
  return rounds.map(median);
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
