import {
  Button,
  ClockTime,
  copyText,
  IconButton,
  Stat,
  UndoRedo,
  useAutosave,
  useHotkeys,
  useSession,
  useTexts,
} from 'example-shell';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { NewPuzzleDialog } from './dialogs/NewPuzzleDialog';
import { ResultsDialog } from './dialogs/ResultsDialog';
import { Win } from './dialogs/Win';
import { EnigmaFrame } from './EnigmaFrame';
import { Panel } from './panel/Panel';
import { Timeline } from './panel/Timeline';
import { autosave, toScrambleOnScreen } from './play/current-game';
import { formatLink } from './play/link';
import { useCoach } from './play/useCoach';
import { Board } from './puzzle/Board';
import { texts } from './text/texts';

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** One game. With `solveAtOnce` it opens on the solution, paused, to be followed on a real puzzle. */
export function GameScreen({
  solveAtOnce,
  onPaint,
}: {
  solveAtOnce: boolean;
  onPaint(): void;
}): ReactNode {
  const t = useTexts(texts);
  const { session, notes } = useAutosave(autosave);
  const { state, outcome } = useSession(session);
  const [dialog, setDialog] = useState<'new' | 'results'>();
  const [playing, setPlaying] = useState(false);
  const [openedWon] = useState(outcome !== undefined);
  const coach = useCoach(session, () => setPlaying(!solveAtOnce));
  const close = (): void => setDialog(undefined);
  const onOpen = useEffectEvent(() => {
    toScrambleOnScreen.delete(session);
    if (solveAtOnce) coach.ask('solution');
  });
  useEffect(() => onOpen(), []);
  useHotkeys({ h: () => coach.ask('hint'), n: () => setDialog('new'), f: toggleFullScreen });

  const toolbar = (
    <>
      <UndoRedo history={session} />
      <Button
        icon="hint"
        compact
        aria-disabled={Boolean(outcome)}
        onClick={() => coach.ask('hint')}
      >
        {t.hint}
      </Button>
      <Button
        icon="check"
        compact
        aria-disabled={Boolean(outcome)}
        onClick={() => coach.ask('solution')}
      >
        {t.solveIt}
      </Button>
      <Button icon="plus" compact onClick={() => setDialog('new')}>
        {t.newPuzzle}
      </Button>
      <Button icon="trophy" compact onClick={() => setDialog('results')}>
        {t.results}
      </Button>
      <IconButton
        icon="link"
        label={t.copyLink}
        onClick={() => copyText(new URL(`?${formatLink(state)}`, location.href).href)}
      />
    </>
  );
  const status = (
    <>
      <Stat label={t.moves}>{state.moveCount}</Stat>
      <Stat label={t.time}>
        <ClockTime clock={autosave.clock} />
      </Stat>
    </>
  );
  return (
    <EnigmaFrame toolbar={toolbar} status={status}>
      <div className="screen game">
        <Panel session={session} coach={coach} scrambleShown={notes.scrambleShown} />
        <Board
          session={session}
          showScramble={toScrambleOnScreen.has(session)}
          hint={coach.advice?.kind === 'hint' ? coach.advice.turns[0] : undefined}
        />
        <div className="foot">
          <Timeline session={session} playing={playing} setPlaying={setPlaying} />
          {document.fullscreenEnabled && (
            <IconButton icon="fullscreen" label={t.fullScreen} onClick={toggleFullScreen} />
          )}
        </div>
      </div>
      {dialog === 'new' && <NewPuzzleDialog onClose={close} onPaint={onPaint} />}
      {dialog === 'results' && <ResultsDialog onClose={close} />}
      {outcome && !openedWon && <Win state={state} helped={notes.helped} />}
    </EnigmaFrame>
  );
}
