import { Button, Celebration, useLanguage, useStore, useTexts } from 'example-shell';
import { type ReactNode, useEffect, useRef } from 'react';
import { Picture } from '../art/Picture';
import { autosave } from '../play/current-game';
import { rankOf } from '../play/records';
import { recordsStore } from '../play/stores';
import type { QuestState } from '../rules/types';
import { texts } from '../text/texts';

interface EndingProps {
  state: QuestState;
  /** Whether the level comes from the editor. */
  trial: boolean;
  onAgain(): void;
  onReplay(): void;
  onLeave(): void;
}

/** Congratulations, or game over. The latter is no dialog, so that time can still be rewound. */
export function Ending({ state, trial, onAgain, onReplay, onLeave }: EndingProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const records = useStore(recordsStore);
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => again.current?.focus(), []);
  const won = state.phase === 'won';
  const { started } = autosave.get().notes;
  const rank = trial ? undefined : rankOf(records, { started, score: state.score });
  const result = (
    <p>
      <strong>{t.points(state.score.toLocaleString(language))}</strong>
      {rank !== undefined && ` · ${t.rank(rank)}`}
    </p>
  );
  const actions = (
    <>
      <Button variant="primary" ref={again} data-autofocus onClick={onAgain}>
        {won || trial ? t.playAgain : t.continueFrom(state.stage + 1)}
      </Button>
      <Button onClick={onReplay}>{t.replay}</Button>
    </>
  );

  if (won) {
    return (
      <Celebration
        title={t.congratulations}
        actions={
          <>
            {actions}
            <Button onClick={onLeave}>{trial ? t.backToEditor : t.menu}</Button>
          </>
        }
        onClose={onLeave}
      >
        <div className="treasure">
          <Picture of="starfish" />
          <Picture of="smile" />
          <Picture of="starfish" />
        </div>
        <p>{trial ? t.trialWon : t.questWon}</p>
        {result}
      </Celebration>
    );
  }
  return (
    <div className="game-over" role="alert">
      <Picture of="fright" />
      <h2>{t.gameOver}</h2>
      {result}
      <div className="button-row">{actions}</div>
    </div>
  );
}
