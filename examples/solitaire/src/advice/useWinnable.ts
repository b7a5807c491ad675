import { useEffect, useState } from 'react';
import type { PatienceSession, PatienceState } from '../game';
import { solver, winningLines } from './solver';

export type Verdict = 'checking' | 'solved' | 'unsolvable' | 'unknown';

/** Most answers come sooner, and the light should not flicker at each move. */
const PATIENCE_MS = 250;

/** Whether the game can still be won from `state`. It searches only while `on`. */
export function useWinnable(session: PatienceSession, state: PatienceState, on: boolean): Verdict {
  const [verdict, setVerdict] = useState<Verdict>('checking');
  useEffect(() => {
    if (!on) return setVerdict('checking');
    const timer = setTimeout(() => setVerdict('checking'), PATIENCE_MS);
    const run = solver.run('winnable', [session.game.rules, state, winningLines.get(session)]);
    const show = (found: Verdict): void => {
      clearTimeout(timer);
      setVerdict(found);
    };
    run.result.then(
      (result) => {
        if (result?.status === 'solved') winningLines.set(session, { state, moves: result.moves });
        if (result) show(result.status);
      },
      () => show('unknown'),
    );
    return () => {
      clearTimeout(timer);
      run.cancel();
    };
  }, [session, state, on]);
  return verdict;
}
