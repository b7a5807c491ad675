import { useCallback, useEffect, useRef, useState } from 'react';
import { type Problem, toProblem } from '../problem';
import type { ProgressOf, ResultOf, Searches } from './protocol';
import type { SearchRun, SearchWorker } from './search-worker';

interface SearchState<Start> {
  readonly status: 'idle' | 'running' | 'done' | 'failed';
  readonly progress?: ProgressOf<Start>;
  readonly result?: ResultOf<Start>;
  readonly error?: Problem;
}

/** Where a component's search stands, and how to steer it. The functions never change. */
export interface SearchControls<Start extends Searches[string]> extends SearchState<Start> {
  /** Cancels the run before it. Gives `undefined` if this one is cancelled or fails. */
  start(...args: Parameters<Start>): Promise<ResultOf<Start> | undefined>;
  /** Ends the search with the best result that it has. */
  stop(): void;
  /** Drops the search or its result, and goes back to `idle`. */
  cancel(): void;
}

/** Runs one search at a time in a worker, and cancels it when the component goes. */
export function useSearch<Offered extends Searches, Name extends keyof Offered & string>(
  worker: SearchWorker<Offered>,
  name: Name,
): SearchControls<Offered[Name]> {
  type Start = Offered[Name];
  const [state, setState] = useState<SearchState<Start>>({ status: 'idle' });
  const latest = useRef<SearchRun<ResultOf<Start>>>(undefined);

  const stop = useCallback(() => latest.current?.stop(), []);
  const cancel = useCallback(() => {
    latest.current?.cancel();
    latest.current = undefined;
    setState((old) => (old.status === 'idle' ? old : { status: 'idle' }));
  }, []);
  const start = useCallback(
    async (...args: Parameters<Start>) => {
      latest.current?.cancel();
      const run = worker.run(name, args, {
        onProgress: (progress) => setState({ status: 'running', progress }),
      });
      latest.current = run;
      setState({ status: 'running' });
      try {
        const result = await run.result;
        if (latest.current !== run) return undefined;
        setState({ status: 'done', result });
        return result;
      } catch (error) {
        if (latest.current === run) setState({ status: 'failed', error: toProblem(error) });
        return undefined;
      }
    },
    [worker, name],
  );
  useEffect(() => cancel, [cancel]);

  return { ...state, start, stop, cancel };
}
