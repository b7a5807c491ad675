import { Choice, FileButton, Toggle, useStore, useTexts } from 'example-shell';
import { choosePicture } from '../play/own-picture';
import { pictureStore, settingsStore } from '../play/stores';
import { texts } from '../text/texts';

/** What the sliding tiles show. It can change in the middle of a game. */
export function FaceChoice() {
  const t = useTexts(texts);
  const { face, numbersOnPicture } = useStore(settingsStore);
  const own = useStore(pictureStore);
  const faces = (['numbers', 'picture', 'own'] as const).filter((value) => own || value !== 'own');
  return (
    <>
      <Choice
        label={t.face}
        value={face}
        options={faces.map((value) => ({ value, label: t.faces[value] }))}
        onChange={(value) => settingsStore.patch({ face: value })}
      />
      <div>
        <FileButton accept="image/*" icon="upload" onFile={choosePicture}>
          {t.choosePicture}
        </FileButton>
      </div>
      {face !== 'numbers' && (
        <Toggle
          label={t.numbersOnPicture}
          checked={numbersOnPicture}
          onChange={(value) => settingsStore.patch({ numbersOnPicture: value })}
        />
      )}
    </>
  );
}
