import {
  Button,
  Celebration,
  formatDuration,
  Stat,
  useSession,
  useStore,
  useTexts,
} from 'example-shell';
import { type ReactElement, useMemo, useState } from 'react';
import type { PatienceSession, PatienceState } from './game';
import { LinkButton } from './LinkButton';
import { autosave, newGame, usualDeal } from './play/current-game';
import { dealOf, randomDeal } from './play/deals';
import { statisticsStore } from './play/stores';
import { describeGame, texts } from './text/texts';

interface Props {
  readonly session: PatienceSession;
  onOpen(dialog: 'new' | 'back'): void;
}

/** What shows when play cannot go on: the celebration, or the ways out of a dead end. */
export function Ending({ session, onOpen }: Props): ReactElement | null {
  const t = useTexts(texts);
  const { state, outcome } = useSession(session);
  const streak = useStore(statisticsStore)[session.game.rules.id]?.streak ?? 0;
  const [celebrated, setCelebrated] = useState<PatienceState>();
  const won = outcome?.status === 'won';
  const stuck = useMemo(() => !won && session.game.isStuck(state), [session, state, won]);

  if (won && celebrated !== state) {
    const another = (): void =>
      newGame({ ...(dealOf(session) ?? usualDeal()), deal: randomDeal() });
    const actions = (
      <>
        <LinkButton session={session} />
        <Button variant="primary" data-autofocus onClick={another}>
          {t.newGame}
        </Button>
      </>
    );
    return (
      <Celebration title={t.won} actions={actions} onClose={() => setCelebrated(state)}>
        <p>{describeGame(session, t)}</p>
        <div className="result">
          <Stat label={t.score}>{state.score}</Stat>
          <Stat label={t.moves}>{state.moves}</Stat>
          <Stat label={t.time}>{formatDuration(autosave.clock.elapsed())}</Stat>
        </div>
        {streak > 1 && <p>{t.streak(streak)}</p>}
      </Celebration>
    );
  }
  if (!won && !stuck && !outcome) return null;
  return (
    <div className="ending paper" role="status">
      <p>{won ? t.won : t.stuck}</p>
      {!won && <Button onClick={() => onOpen('back')}>{t.goBack}</Button>}
      <Button variant="primary" onClick={() => onOpen('new')}>
        {t.newGame}
      </Button>
    </div>
  );
}
