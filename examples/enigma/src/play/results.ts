import * as v from 'valibot';

const count = v.pipe(v.number(), v.minValue(0));

export const scrambleSchema = v.union([
  v.literal('random'),
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000)),
]);

export const resultsSchema = v.array(
  v.object({ level: v.string(), scramble: scrambleSchema, solved: count, moves: count, ms: count }),
);

/** The fewest moves and the shortest time at one level with one kind of scramble. */
export type Result = v.InferOutput<typeof resultsSchema>[number];

export function resultFor(
  results: readonly Result[],
  { level, scramble }: Pick<Result, 'level' | 'scramble'>,
): Result | undefined {
  return results.find((result) => result.level === level && result.scramble === scramble);
}

export function addWin(results: readonly Result[], win: Omit<Result, 'solved'>): Result[] {
  const old = resultFor(results, win);
  const best = {
    ...win,
    solved: (old?.solved ?? 0) + 1,
    moves: Math.min(win.moves, old?.moves ?? Infinity),
    ms: Math.min(win.ms, old?.ms ?? Infinity),
  };
  return [...results.filter((result) => result !== old), best];
}
