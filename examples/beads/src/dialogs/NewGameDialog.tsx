import { Button, Choice, Dialog, Select, useTexts } from 'example-shell';
import { useState } from 'react';
import { newGame } from '../play/current-game';
import { type Settings, settingsStore } from '../play/stores';
import { mostBroken, range } from '../rules';
import { texts } from '../text/texts';
import { FaceChoice } from './FaceChoice';

export function NewGameDialog({ onClose }: { onClose(): void }) {
  const t = useTexts(texts);
  const [puzzle, setPuzzle] = useState(settingsStore.get().puzzle);
  const change = (fields: Partial<Settings['puzzle']>): void => setPuzzle({ ...puzzle, ...fields });
  const most = mostBroken(puzzle.beadSize);

  function start(): void {
    settingsStore.patch({ puzzle });
    newGame();
    onClose();
  }

  return (
    <Dialog
      title={t.newGame}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={start} data-autofocus>
          {t.start}
        </Button>
      }
    >
      <Choice
        label={t.game}
        value={puzzle.kind}
        options={(['beads', 'tiles'] as const).map((value) => ({ value, label: t.kinds[value] }))}
        onChange={(kind) => change({ kind })}
      />
      {puzzle.kind === 'beads' ? (
        <>
          <Select
            label={t.size}
            value={puzzle.beadSize}
            options={[3, 4, 5, 6, 7, 8].map((value) => ({ value, label: `${value} × ${value}` }))}
            onChange={(beadSize) => change({ beadSize })}
          />
          <Choice
            label={t.tiles}
            value={puzzle.tiles}
            options={(['square', 'round'] as const).map((value) => ({
              value,
              label: t.shapes[value],
            }))}
            onChange={(tiles) => change({ tiles })}
          />
          <Select
            label={t.broken}
            value={Math.min(puzzle.broken, most)}
            options={range(most + 1).map((value) => ({ value, label: String(value) }))}
            onChange={(broken) => change({ broken })}
          />
        </>
      ) : (
        <>
          <Select
            label={t.size}
            value={puzzle.tileSize}
            options={[3, 4, 5].map((value) => ({ value, label: t.tileGame(value) }))}
            onChange={(tileSize) => change({ tileSize })}
          />
          <FaceChoice />
        </>
      )}
    </Dialog>
  );
}
