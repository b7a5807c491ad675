import { Dialog, useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { Thumbnail } from '../board/Thumbnail';
import { openSheet } from '../current-map';
import { SCENE_IDS, sceneOf } from '../sheet/scenes';
import { texts } from '../texts/texts';

export function MapsDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts(texts);
  const [scenes] = useState(() => SCENE_IDS.map((id) => ({ id, ...sceneOf(id) })));
  return (
    <Dialog title={t.maps} wide onClose={onClose}>
      <div className="scenes">
        {scenes.map(({ id, sheet, settings }) => (
          <button
            key={id}
            type="button"
            onClick={() => {
              onClose();
              openSheet(sheet, settings);
            }}
          >
            <Thumbnail sheet={sheet} neighbours={settings.neighbours} />
            <strong>{t.scenes[id].name}</strong> <small>{t.scenes[id].topic}</small>
          </button>
        ))}
      </div>
      <p>{t.files.about}</p>
    </Dialog>
  );
}
