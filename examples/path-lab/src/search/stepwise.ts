import type { PathSearch } from '../game';

/** Work that pauses between slices, yielding the number of nodes that it has expanded so far. */
export type Job<Result> = Generator<number, Result, void>;

export interface Underway {
  readonly status: 'running';
  readonly work: number;
}

const SLICE = 4096;

/** Runs a search to its end, and returns the milliseconds spent inside it. */
export function* finish(search: PathSearch): Job<number> {
  for (let ms = 0; ; ) {
    const started = performance.now();
    const { status, work } = search.step(SLICE);
    ms += performance.now() - started;
    if (status !== 'running') return ms;
    yield work;
  }
}

/** A job in the form that the shell's worker drives. It has no partial result to stop with. */
export function stepwise<Result>(job: Job<Result>): {
  step(): Underway | Result;
  stop(): Result;
} {
  return {
    step() {
      const next = job.next();
      return next.done ? next.value : { status: 'running', work: next.value };
    },
    stop: () => complete(job),
  };
}

export function complete<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}
