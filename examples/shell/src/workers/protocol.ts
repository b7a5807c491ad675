import type { Problem } from '../problem';

/** What a worker offers: functions that return a stepwise search, or a plain result. */
export type Searches = Readonly<Record<string, (...args: never[]) => unknown>>;

/** What a search reports while it has more to do. */
interface Running {
  readonly status: 'running';
}

/** The stepwise searches of the packages. */
export interface Stepwise {
  step(work: number): unknown;
  stop(): unknown;
}

/** The result of a worker's function, or of the search that it starts. */
export type ResultOf<Start> = Start extends (...args: never[]) => infer Returned
  ? Awaited<Returned> extends { step(work: number): unknown; stop(): infer Result }
    ? Result
    : Awaited<Returned>
  : never;

/** The progress of the search that a worker's function starts. */
export type ProgressOf<Start> = Start extends (...args: never[]) => infer Returned
  ? Awaited<Returned> extends { step(work: number): infer Step }
    ? Extract<Step, Running>
    : never
  : never;

/** Errors travel as data, since a cloned `Error` loses its `code`. */
export type Reply =
  | { readonly type: 'progress'; readonly value: unknown }
  | { readonly type: 'result'; readonly value: unknown }
  | { readonly type: 'failure'; readonly problem: Problem };

/**
 * The page asks for one slice of work at a time, and each reply is the progress. So the worker is
 * never deaf for longer than a slice, searches take turns, and one that nobody asks for has ended.
 */
export interface SearchHost {
  start(id: number, name: string, args: unknown[]): Promise<Reply>;
  advance(id: number): Promise<Reply>;
  stop(id: number): Promise<Reply>;
  drop(id: number): void;
}

export function isRunning(step: unknown): step is Running {
  return Object(step).status === 'running';
}
