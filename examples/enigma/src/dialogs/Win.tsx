import { Button, Celebration, formatDuration, useTexts } from 'example-shell';
import { type ReactNode, useEffect, useState } from 'react';
import { type EnigmaState, levels } from '../game';
import { autosave, newGame } from '../play/current-game';
import { settingsStore } from '../play/stores';
import { SWING_MS } from '../puzzle/useTurntable';
import { texts } from '../text/texts';

/** The celebration, once the last disc has settled and the solved puzzle has been seen. */
export function Win({ state, helped }: { state: EnigmaState; helped: boolean }): ReactNode {
  const t = useTexts(texts);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SWING_MS * 1.5);
    return () => clearTimeout(timer);
  }, []);
  if (!settled) return null;

  const next = levels.find((_, index) => levels[index - 1]?.id === state.level.id);
  function advance(): void {
    settingsStore.patch({ level: next?.id });
    newGame();
  }
  const actions = (
    <>
      <Button variant={next ? 'plain' : 'primary'} onClick={newGame}>
        {t.again}
      </Button>
      {next && (
        <Button variant="primary" onClick={advance}>
          {t.nextLevel(t.levels[next.id])}
        </Button>
      )}
    </>
  );
  return (
    <Celebration title={t.solved} actions={actions}>
      <p>{t.won(state.moveCount, formatDuration(autosave.clock.elapsed()))}</p>
      {helped && <p>{t.wonWithHelp}</p>}
    </Celebration>
  );
}
