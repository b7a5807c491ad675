import { Button, Dialog, Select, useTexts } from 'example-shell';
import { type ReactNode, useEffect, useState } from 'react';
import { Thumbnail } from '../board/Thumbnail';
import { openSheet } from '../current-map';
import type { TiledImport, TileKind } from '../files/tiled';
import { DEFAULT_SETTINGS } from '../search/question';
import { worker } from '../search/worker';
import { GROUNDS, type Ground, type Sheet } from '../sheet/sheet';
import { explainFile } from '../texts/problems';
import { texts } from '../texts/texts';

/** Asks what the tiles of a Tiled map stand for, and shows what comes of it. */
export function TiledDialog({
  first,
  onClose,
}: {
  first: TiledImport;
  onClose(): void;
}): ReactNode {
  const t = useTexts(texts);
  const [tiled, setTiled] = useState(first);
  const [read, setRead] = useState<{ of: TiledImport; sheet?: Sheet; error?: unknown }>();
  useEffect(() => {
    const run = worker.run('readTiled', [tiled]);
    run.result.then(
      (sheet) => sheet && setRead({ of: tiled, sheet }),
      (error) => setRead({ of: tiled, error }),
    );
    return run.cancel;
  }, [tiled]);

  const neighbours = tiled.hexagonal ? 6 : 8;
  const missing = Object.keys(tiled.others).filter((name) => tiled.others[name] === null);
  const options = [
    { value: '' as const, label: '–' },
    ...GROUNDS.map((value) => ({ value, label: t.grounds[value] })),
  ];
  const field = (kind: TileKind): ReactNode => (
    <Select<Ground | ''>
      key={`${kind.by} ${kind.label}`}
      label={`${t.tiled.by[kind.by]} ${kind.label}`.trim()}
      value={kind.ground ?? ''}
      options={options}
      onChange={(ground) =>
        setTiled({
          ...tiled,
          kinds: tiled.kinds.map((one) =>
            one === kind ? { ...one, ground: ground || undefined } : one,
          ),
        })
      }
    />
  );
  const sheet = read?.of === tiled ? read.sheet : undefined;
  function open(): void {
    onClose();
    openSheet(sheet!, { ...DEFAULT_SETTINGS, neighbours });
  }

  return (
    <Dialog
      title={tiled.file.name}
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={!sheet} onClick={open}>
          {t.tiled.open}
        </Button>
      }
    >
      <div className="preview">
        {read?.sheet && <Thumbnail sheet={read.sheet} neighbours={neighbours} />}
        {read?.error !== undefined && <p role="alert">{explainFile(read.error)}</p>}
      </div>
      <p>
        {t.tiled.about} {missing.length > 0 && t.tiled.missing(missing.join(', '))}
      </p>
      {tiled.kinds.filter(({ by }) => by !== 'id').map(field)}
      <details open={first.kinds.filter(({ ground }) => ground).length < 2}>
        <summary>{t.tiled.singles}</summary>
        {tiled.kinds.filter(({ by }) => by === 'id').map(field)}
      </details>
    </Dialog>
  );
}
