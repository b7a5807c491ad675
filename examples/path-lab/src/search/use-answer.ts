import { explain, notify, type SearchRun } from 'example-shell';
import { useEffect, useRef, useState } from 'react';
import type { Answer, Comparison } from './answer';
import type { Question } from './question';
import { worker } from './worker';

export interface Answered {
  readonly question: Question;
  readonly answer: Answer;
}

interface Answering {
  /** The latest answer, which may be to a question before this one. */
  readonly answered?: Answered;
  /** The nodes expanded so far, while a search is taking long. */
  readonly work?: number;
  cancel(): void;
}

const SETTLE_MS = 150;

const complain = (error: unknown): void => void notify(explain(error), { kind: 'error' });

/**
 * Keeps one question in the worker at a time. A drag asks faster than a large map is searched, so
 * the questions in between are skipped, and a search that drags on gives way to the newest.
 */
export function useAnswer(question: Question): Answering {
  const [answered, setAnswered] = useState<Answered>();
  const [work, setWork] = useState<number>();
  const latest = useRef<Question | undefined>(undefined);
  const running = useRef<SearchRun<Answer> | undefined>(undefined);

  useEffect(() => {
    latest.current = question;
    async function catchUp(): Promise<void> {
      let asked: Question | undefined;
      while (latest.current && latest.current !== asked) {
        const mine = latest.current;
        asked = mine;
        const run = worker.run('answer', [mine], {
          onProgress: (progress) =>
            latest.current === mine ? setWork(progress.work) : run.cancel(),
        });
        running.current = run;
        const answer = await run.result.catch(complain);
        if (answer) setAnswered({ question: mine, answer });
        else if (latest.current === mine) setAnswered(undefined);
      }
      running.current = undefined;
      setWork(undefined);
    }
    if (!running.current) void catchUp();
    return () => {
      latest.current = undefined;
    };
  }, [question]);

  return { answered, work, cancel: () => running.current?.cancel() };
}

/** How the algorithms compare on a question, worked out once it has stood for a moment. */
export function useComparison(question: Question | undefined): {
  counts?: Comparison;
  stale: boolean;
} {
  const [compared, setCompared] = useState<{ question: Question; counts: Comparison }>();
  useEffect(() => {
    if (!question) return;
    let run: SearchRun<Comparison> | undefined;
    const timer = setTimeout(() => {
      run = worker.run('compare', [question]);
      run.result.then((counts) => counts && setCompared({ question, counts }), complain);
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      run?.cancel();
    };
  }, [question]);
  return { counts: compared?.counts, stale: compared?.question !== question };
}
