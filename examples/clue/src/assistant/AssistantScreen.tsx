import {
  Button,
  Dialog,
  Frame,
  UndoRedo,
  useAutosave,
  useHotkeys,
  useSession,
  useTexts,
} from 'example-shell';
import { type ReactNode, useState } from 'react';
import { ICONS } from '../art/icons';
import { Help } from '../dialogs/Help';
import { keyOf } from '../session-key';
import { assistantTexts } from '../text/assistant';
import { newTable, tables } from './current-table';
import { Desk } from './Desk';
import { type Draft, nextDraft } from './draft';
import { EntryDialog } from './EntryDialog';
import { SeatingForm } from './SeatingForm';
import { TextDialog } from './TextDialog';

/** Notes for a game at a real table. */
export function AssistantScreen(): ReactNode {
  const t = useTexts(assistantTexts);
  const { session } = useAutosave(tables());
  const table = useSession(session).state;
  const [dialog, setDialog] = useState<'menu' | 'players' | 'text'>();
  const [entry, setEntry] = useState<{ initial: Draft; index?: number }>();
  const close = (): void => setDialog(undefined);
  const next = table && nextDraft(table);
  const enter = next ? () => setEntry({ initial: next }) : undefined;
  useHotkeys({ n: enter });

  function clearTable(): void {
    close();
    newTable();
  }

  function enterOwnHand(): void {
    const first = session.state && nextDraft(session.state);
    if (first?.type === 'hand') setEntry({ initial: first });
  }

  const waysOut = (
    <>
      <Button icon="edit" onClick={() => setDialog('text')}>
        {t.asText}
      </Button>
      <a className="button" href="#game">
        {ICONS.die}
        {t.toGame}
      </a>
    </>
  );
  const toolbar = (
    <>
      <UndoRedo history={session} />
      {table && (
        <>
          <Button variant="primary" icon="plus" onClick={enter}>
            {next?.type === 'hand' ? t.enterHand : t.enter}
          </Button>
          <Button icon="menu" compact onClick={() => setDialog('menu')}>
            {t.table}
          </Button>
        </>
      )}
    </>
  );

  return (
    <Frame title={t.title} toolbar={toolbar} help={<Help topic="assistant" />} autosave={tables()}>
      {table ? (
        <Desk
          key={`${keyOf(session)} ${JSON.stringify(table.evidence.players)}`}
          table={table}
          onOpen={(initial, index) => setEntry({ initial, index })}
        />
      ) : (
        <div className="welcome">
          <section className="paper">
            <h2>{t.seatHeading}</h2>
            <SeatingForm onDone={enterOwnHand} />
          </section>
          <div className="menu">{waysOut}</div>
        </div>
      )}
      {table && entry && (
        <EntryDialog table={table} {...entry} onClose={() => setEntry(undefined)} />
      )}
      {dialog === 'menu' && (
        <Dialog title={t.table} onClose={close}>
          <div className="menu">
            <Button icon="plus" onClick={clearTable}>
              {t.newTable}
            </Button>
            <Button icon="cards" onClick={() => setDialog('players')}>
              {t.editPlayers}
            </Button>
            {waysOut}
          </div>
        </Dialog>
      )}
      {table && dialog === 'players' && (
        <Dialog title={t.editPlayers} onClose={close}>
          <SeatingForm table={table} onDone={close} />
        </Dialog>
      )}
      {dialog === 'text' && <TextDialog table={table} onClose={close} />}
    </Frame>
  );
}
