import { createSearchWorker, useSearch } from 'example-shell';
import { useEffect, useState } from 'react';
import type { Searches } from './clue.worker';

/** The worker that moves the bots and does all deduction. */
export const detective = createSearchWorker<Searches>(
  () => new Worker(new URL('./clue.worker.ts', import.meta.url), { type: 'module' }),
);

type Controls<Name extends keyof Searches> = ReturnType<typeof useSearch<Searches, Name>>;

export interface Answer<Name extends keyof Searches>
  extends Pick<Controls<Name>, 'result' | 'error' | 'stop'> {
  /** Whether `result` is still the answer to an earlier question. */
  readonly stale: boolean;
}

/** Asks the worker whenever the question changes. The last answer stays up until the next is in. */
export function useAnswer<Name extends keyof Searches>(
  name: Name,
  question: Parameters<Searches[Name]> | undefined,
): Answer<Name> {
  const { start, stop, cancel, error } = useSearch(detective, name);
  const [last, setLast] = useState<{ key: string; result: Controls<Name>['result'] }>();
  const key = question && JSON.stringify(question);
  useEffect(() => {
    if (key === undefined) return setLast(undefined);
    void start(...JSON.parse(key)).then((result) => result && setLast({ key, result }));
    return cancel;
  }, [key, start, cancel]);
  const result = key === undefined || error ? undefined : last?.result;
  return { result, stale: key !== last?.key && !error, error, stop };
}
