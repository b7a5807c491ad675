import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Running, Search, StopReason } from '@parlour/cards';
import { type Line, styled } from '../terminal/lines';
import { formatCount, formatDuration } from '../terminal/words';
import type { Context } from './context';

/** The longest that Ctrl-C should go unheard. */
const SLICE_MS = 25;
const FIRST_STEP = 1000;

/** Runs a search to its end, or stops it on Ctrl-C. `describe` words its progress. */
export type Finish = <Result extends { readonly status: string }, Progress extends Running>(
  search: Search<Result, Progress>,
  describe: (progress: Progress | undefined, elapsedMs: number) => string,
) => Promise<Result>;

function isRunning(step: { readonly status: string }): step is Running {
  return step.status === 'running';
}

/** Runs `work`, which may finish any number of searches, with an ear open for Ctrl-C. */
export function searching<Result>(
  { interrupt, progress }: Context,
  work: (finish: Finish) => Promise<Result>,
): Promise<Result> {
  let lastTurn = performance.now();
  const finish: Finish = async (search, describe) => {
    for (let size = FIRST_STEP; !interrupt.signal.aborted; ) {
      const started = performance.now();
      const step = search.step(size);
      const now = performance.now();
      size = now - started < SLICE_MS / 2 ? size * 2 : Math.ceil(size / 2);
      const running = isRunning(step) ? (step as Parameters<typeof describe>[0]) : undefined;
      if (now - lastTurn >= SLICE_MS) {
        progress.show((elapsedMs) => describe(running, elapsedMs));
        await nextTurn();
        lastTurn = performance.now();
      }
      if (!running) break;
    }
    return search.stop();
  };
  return interrupt.during(() => work(finish));
}

export function describeWork(progress: Running | undefined, elapsedMs: number): string {
  const work = progress ? `, work ${formatCount(progress.work)}` : '';
  return `Searching for ${formatDuration(elapsedMs)}${work}`;
}

/** The same for a command that has only one search. */
export function finishSearch<Result extends { readonly status: string }, Progress extends Running>(
  context: Context,
  search: Search<Result, Progress>,
  describe: (progress: Progress | undefined, elapsedMs: number) => string = describeWork,
): Promise<Result> {
  return searching(context, (finish) => finish(search, describe));
}

const STOPS: Record<StopReason, string> = {
  time: 'the time ran out. Raise --max-ms.',
  work: 'the work ran out. Raise --max-work.',
  memory: 'the memory ran out. Raise --max-memory-mb.',
  stopped: 'the search was stopped.',
};

export function undecided(reason: StopReason): Line {
  return [styled('yellow', 'Undecided:'), ` ${STOPS[reason]}`];
}
