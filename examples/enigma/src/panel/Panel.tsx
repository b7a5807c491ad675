import { Button, formatDuration, useLanguage, useSession, useStore, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { type EnigmaSession, formatTurns, type Level } from '../game';
import { contestOf, newGame, playTurn } from '../play/current-game';
import { resultFor } from '../play/results';
import { resultsStore } from '../play/stores';
import type { Coach } from '../play/useCoach';
import { Puzzle } from '../puzzle/Puzzle';
import { useSideways } from '../puzzle/Stage';
import { texts } from '../text/texts';

/** The number of positions of a level, in words once it is too long to read. */
export function Positions({ level }: { level: Level }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  return t.positions(level.positions, language);
}

function Advice({ coach, won }: { coach: Coach; won: boolean }): ReactNode {
  const t = useTexts(texts);
  const { thinking, advice, best, lowerBound } = coach;
  if (won) {
    return (
      <>
        <p>{t.solved}</p>
        <Button variant="primary" onClick={newGame}>
          {t.again}
        </Button>
      </>
    );
  }
  if (thinking) {
    return (
      <>
        <p>
          {t.thinking(lowerBound, best)} <progress aria-label={t.solving} />
        </p>
        {best !== undefined && <Button onClick={coach.stop}>{t.goodEnough}</Button>}
        <Button onClick={coach.cancel}>{t.cancel}</Button>
      </>
    );
  }
  if (!advice) return <p className="soft">{t.invitation}</p>;
  const turn = advice.turns[0];
  if (advice.kind === 'solution' || !turn)
    return <p>{t.solution(advice.turns.length, advice.optimal)}</p>;
  return (
    <>
      <p>
        <strong>{t.turn(turn)}.</strong> {t.toGo(advice.turns.length)}
      </p>
      <Button variant="primary" onClick={() => playTurn(turn)}>
        {t.doIt}
      </Button>
    </>
  );
}

interface PanelProps {
  session: EnigmaSession;
  coach: Coach;
  scrambleShown: boolean;
}

/** The goal, the record to beat, and what the solver has to say. */
export function Panel({ session, coach, scrambleShown }: PanelProps): ReactNode {
  const t = useTexts(texts);
  const { state, outcome } = useSession(session);
  const { level, scramble } = state;
  const sideways = useSideways();
  const results = useStore(resultsStore);
  const contest = contestOf(session);
  const best = contest && resultFor(results, contest);
  return (
    <aside className="panel">
      <figure>
        <Puzzle
          label={t.goalPicture}
          colours={level.colours}
          goal={level.colours}
          sideways={sideways}
        />
        <figcaption>{t.goal}</figcaption>
      </figure>
      <div className="about">
        <h2>{t.levels[level.id]}</h2>
        <p className="soft">
          <Positions level={level} />
          {best && ` · ${t.best(best.moves, formatDuration(best.ms))}`}
        </p>
        {scrambleShown && (
          <p className="soft scramble">
            {t.scramble}: {formatTurns(scramble)}
          </p>
        )}
      </div>
      <div className="advice" role="status">
        <Advice coach={coach} won={outcome !== undefined} />
      </div>
    </aside>
  );
}
