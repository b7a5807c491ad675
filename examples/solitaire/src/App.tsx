import {
  Button,
  Frame,
  formatDuration,
  Stat,
  UndoRedo,
  useAutosave,
  useElapsed,
  useHotkeys,
  useSession,
  useStore,
  useTexts,
} from 'example-shell';
import { type CSSProperties, lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { picturesFor } from './art/pictures';
import { GoBackDialog } from './dialogs/GoBackDialog';
import { Help } from './dialogs/Help';
import { NewGameDialog } from './dialogs/NewGameDialog';
import { Options } from './dialogs/Options';
import { StatisticsDialog } from './dialogs/StatisticsDialog';
import { Ending } from './Ending';
import { LinkButton } from './LinkButton';
import { autosave } from './play/current-game';
import { settingsStore } from './play/stores';
import { Splash } from './Splash';
import { TableArea } from './table/TableArea';
import { describeGame, texts } from './text/texts';

// The court pictures outweigh the rest of the app, and play can start without them.
const CourtSprite = lazy(() => import('./cards/CourtSprite'));

function Time(): ReactElement {
  return <>{formatDuration(useElapsed(autosave.clock))}</>;
}

export function App(): ReactElement {
  const t = useTexts(texts);
  const { session, notes } = useAutosave(autosave);
  const { state } = useSession(session);
  const { hateSpiders } = useStore(settingsStore);
  const [dialog, setDialog] = useState<'new' | 'back' | 'statistics'>();
  const splash = notes.standIn === true;
  const close = (): void => setDialog(undefined);
  useHotkeys({ n: () => setDialog('new'), b: () => setDialog('back') });

  const pictures = picturesFor(hateSpiders);
  useEffect(() => {
    document.querySelector('link[rel="icon"]')?.setAttribute('href', pictures.icon);
  }, [pictures]);

  const toolbar = (
    <>
      <UndoRedo history={session} />
      <Button compact icon="history" onClick={() => setDialog('back')}>
        {t.goBack}
      </Button>
      <Button compact icon="plus" onClick={() => setDialog('new')}>
        {t.newGame}
      </Button>
      <Button compact icon="stats" onClick={() => setDialog('statistics')}>
        {t.statistics}
      </Button>
      <LinkButton session={session} compact />
    </>
  );
  const status = (
    <>
      <Stat label={t.score}>{state.score}</Stat>
      <Stat label={t.moves}>{state.moves}</Stat>
      <Stat label={t.time}>
        <Time />
      </Stat>
    </>
  );

  return (
    <Frame
      title="Redback"
      toolbar={splash ? undefined : toolbar}
      status={splash ? undefined : status}
      help={<Help />}
      settings={<Options />}
      autosave={autosave}
    >
      <div className="cloth" style={{ '--pattern': `url("${pictures.table}")` } as CSSProperties}>
        {splash ? (
          <Splash />
        ) : (
          <>
            <TableArea session={session} />
            <p className="deal-name">{describeGame(session, t)}</p>
            <Ending session={session} onOpen={setDialog} />
          </>
        )}
      </div>
      <Suspense>
        <CourtSprite />
      </Suspense>
      {dialog === 'new' && <NewGameDialog session={splash ? undefined : session} onClose={close} />}
      {dialog === 'back' && <GoBackDialog session={session} onClose={close} />}
      {dialog === 'statistics' && <StatisticsDialog onClose={close} />}
    </Frame>
  );
}
