import { codedError } from '@parlour/undo-log';

type Counted = { status: 'counted' | 'unknown'; work: number };

interface CountingSearch {
  step(work: number): { status: 'running'; work: number } | Counted;
  stop(): Counted;
}

/** Work for a worker in tests. */
export const countingSearches = {
  count(goal: number): CountingSearch {
    let done = 0;
    return {
      step(work) {
        done = Math.min(goal, done + work);
        return done === goal
          ? { status: 'counted', work: done }
          : { status: 'running', work: done };
      },
      stop: () => ({ status: 'unknown', work: done }),
    };
  },
  double: (value: number): number => value * 2,
  refuse(line: number): never {
    throw codedError('bad-line', `Line ${line} is wrong.`, { line });
  },
};
