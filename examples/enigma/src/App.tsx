import { Button, useAutosave, useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { EnigmaFrame } from './EnigmaFrame';
import { GameScreen } from './GameScreen';
import type { EnigmaSession } from './game';
import { Painter } from './paint/Painter';
import { autosave } from './play/current-game';
import { texts } from './text/texts';

/** A key for each session, so that nothing of one game's hints or animation carries into the next. */
const keys = new WeakMap<EnigmaSession, number>();
let nextKey = 0;

export function App(): ReactNode {
  const t = useTexts(texts);
  const { session } = useAutosave(autosave);
  const [painting, setPainting] = useState(false);
  const [painted, setPainted] = useState<EnigmaSession>();
  if (!keys.has(session)) keys.set(session, nextKey++);

  function paint(): void {
    setPainted(undefined);
    setPainting(true);
  }
  function solvePainted(): void {
    setPainted(autosave.get().session);
    setPainting(false);
  }

  if (!painting)
    return <GameScreen key={keys.get(session)} solveAtOnce={session === painted} onPaint={paint} />;
  return (
    <EnigmaFrame
      toolbar={
        <Button icon="close" onClick={() => setPainting(false)}>
          {t.paint.leave}
        </Button>
      }
    >
      <Painter onDone={solvePainted} />
    </EnigmaFrame>
  );
}
