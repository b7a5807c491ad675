import { Button, Frame, UndoRedo, useAutosave, useTexts } from 'example-shell';
import { type ReactNode, useRef, useState } from 'react';
import { lineIcon } from './board/art';
import { autosave } from './current-map';
import { Help } from './dialogs/Help';
import { MapsDialog } from './dialogs/MapsDialog';
import { TiledDialog } from './dialogs/TiledDialog';
import { useFiles } from './files/use-files';
import { Lab } from './Lab';
import { texts } from './texts/texts';

const MAP_ICON = lineIcon('m3 6.5 6-2.5 6 2.5L21 4v13.5L15 20l-6-2.5L3 20ZM9 4v13.5m6-11V20');

export function App(): ReactNode {
  const t = useTexts(texts);
  const { session, notes } = useAutosave(autosave);
  const files = useFiles();
  const picker = useRef<HTMLInputElement>(null);
  const [choosing, setChoosing] = useState(false);
  // Each map starts with a fresh camera, cursor and answer.
  const [shown, setShown] = useState({ session, key: 0 });
  if (shown.session !== session) setShown({ session, key: shown.key + 1 });

  const toolbar = (
    <>
      <UndoRedo history={session} />
      <Button icon={MAP_ICON} onClick={() => setChoosing(true)}>
        {t.maps}
      </Button>
      <Button icon="upload" compact onClick={() => picker.current?.click()}>
        {t.files.open}
      </Button>
    </>
  );
  return (
    <Frame title={t.title} help={<Help />} autosave={autosave} toolbar={toolbar}>
      <Lab key={shown.key} drawing={shown.session} settings={notes} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void files.open([...(currentTarget.files ?? [])]);
          // Otherwise picking the same file again would not count as a change.
          currentTarget.value = '';
        }}
      />
      {files.hovering && <div className="drop-hint">{t.files.drop}</div>}
      {choosing && <MapsDialog onClose={() => setChoosing(false)} />}
      {files.tiled && (
        <TiledDialog key={files.tiled.file.name} first={files.tiled} onClose={files.closeTiled} />
      )}
    </Frame>
  );
}
