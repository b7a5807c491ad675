import { useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import type { Mode } from '../play/driver';
import { levelOf, POINTS } from '../rules/tick';
import type { QuestState } from '../rules/types';
import { texts } from '../text/texts';

interface BannerProps {
  state: QuestState;
  mode: Mode;
  /** The level's name. */
  name: string;
}

/** What the game is waiting for, on whichever half of the maze the snail is not. */
export function Banner({ state, mode, name }: BannerProps): ReactNode {
  const t = useTexts(texts);
  const { phase, snail, stage } = state;
  const prompt = (keys: string, touch: string): ReactNode => (
    <p>
      <span className="for-keys">{keys}</span>
      <span className="for-touch">{touch}</span>
    </p>
  );

  function contents(): ReactNode {
    if (mode === 'rewinding') return <p>{t.rewinding}</p>;
    if (phase === 'ready') {
      return (
        <>
          <small>
            {t.level} {stage + 1}
          </small>
          <h2>{name}</h2>
          {prompt(t.startKeys, t.startTouch)}
        </>
      );
    }
    if (mode === 'waiting') return <p>{t.steerOn}</p>;
    if (mode === 'paused')
      return (
        <>
          <h2>{t.paused}</h2>
          {prompt(t.resumeKeys, t.resumeTouch)}
        </>
      );
    if (phase === 'caught')
      return (
        <>
          <h2>{t.caught}</h2>
          {prompt(t.rewindKeys, t.rewindTouch)}
        </>
      );
    if (phase === 'cleared')
      return (
        <>
          <h2>{t.cleared}</h2>
          <p>+{POINTS.level}</p>
        </>
      );
    return undefined;
  }

  const shown = contents();
  const side = snail.y < levelOf(state).rows.length / 2 ? 'bottom' : 'top';
  return (
    <div role="status">
      {shown && (
        <div className="banner" key={`${phase === 'ready'}${mode}`} data-side={side}>
          {shown}
        </div>
      )}
    </div>
  );
}
