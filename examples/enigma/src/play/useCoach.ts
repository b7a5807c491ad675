import { createSearchWorker, explain, notify, useSearch } from 'example-shell';
import { useEffect, useRef, useState } from 'react';
import { type EnigmaSession, layOut, type Turn, type WinningLine } from '../game';
import type { Searches } from '../solver.worker';
import { noteHelp } from './current-game';

const worker = createSearchWorker<Searches>(
  () => new Worker(new URL('../solver.worker.ts', import.meta.url), { type: 'module' }),
);

export interface Advice {
  readonly kind: 'hint' | 'solution';
  readonly turns: readonly Turn[];
  readonly optimal: boolean;
}

export interface Coach {
  readonly thinking: boolean;
  /** While it thinks: no solution is shorter than this, and the length of the best so far. */
  readonly lowerBound: number;
  readonly best: number | undefined;
  readonly advice: Advice | undefined;
  ask(kind: Advice['kind']): void;
  stop(): void;
  cancel(): void;
}

/** Asks the solver about the position. A turn drops a search, and a hint with it. */
export function useCoach(session: EnigmaSession, onSolution: () => void): Coach {
  const { status, progress, error, start, stop, cancel } = useSearch(worker, 'solve');
  const [advice, setAdvice] = useState<Advice>();
  /** The last solution. Hints keep to it, so they never go in circles. */
  const line = useRef<WinningLine>(undefined);

  useEffect(
    () =>
      session.subscribe((_, { type }) => {
        if (type === 'init') return;
        cancel();
        setAdvice((old) => (old?.kind === 'solution' && type !== 'play' ? old : undefined));
      }),
    [session, cancel],
  );
  useEffect(() => {
    if (error) notify(explain(error), { kind: 'error' });
  }, [error]);

  async function ask(kind: Advice['kind']): Promise<void> {
    if (session.outcome) return;
    const { state } = session;
    const result = await start(state, line.current);
    if (result?.status !== 'solved') return;
    line.current = { state, turns: result.turns, lowerBound: result.lowerBound };
    noteHelp();
    if (kind === 'solution') {
      layOut(session, result.turns);
      onSolution();
    }
    setAdvice({ kind, turns: result.turns, optimal: result.optimal });
  }

  return {
    thinking: status === 'running',
    lowerBound: progress?.lowerBound ?? 0,
    best: progress?.turns?.length,
    advice,
    ask: (kind) => void ask(kind),
    stop,
    cancel,
  };
}
