import { type ReactNode, useSyncExternalStore } from 'react';
import { type GolfSession, pilesOf } from '../golf/golf';

export function Golf({ session }: { session: GolfSession }): ReactNode {
  const { subscribe, getSnapshot } = session;
  const { state, canUndo, outcome } = useSyncExternalStore(subscribe, getSnapshot, getSnapshot);

  return (
    <section>
      {pilesOf(state).map(({ id, text, move }) => (
        <button key={id} type="button" disabled={!move} onClick={() => move && session.play(move)}>
          {text}
        </button>
      ))}
      <button type="button" disabled={!canUndo} onClick={session.undo}>
        Undo
      </button>
      <output>{outcome ? `You ${outcome.status}.` : `Moves: ${state.moveCount}`}</output>
    </section>
  );
}
