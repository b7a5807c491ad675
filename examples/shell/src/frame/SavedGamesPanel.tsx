import { type ReactNode, useState } from 'react';
import { formatDuration } from '../autosave/clock';
import { MOST_GAMES } from '../autosave/library';
import type { SavedGames } from '../autosave/types';
import { Button, FileButton, IconButton } from '../controls/Button';
import { downloadText } from '../files/hand-over';
import { readTextFile } from '../files/read-text';
import { explain } from '../language/explain';
import { shellTexts } from '../language/shell-texts';
import { useLanguage, useTexts } from '../language/texts';
import { notify } from '../notices/notify';

interface RowProps {
  title: string;
  time: number;
  facts?: readonly string[];
  onRemove(): void;
  children: ReactNode;
}

function Row({ title, time, facts = [], onRemove, children }: RowProps): ReactNode {
  const t = useTexts(shellTexts).saves;
  const locale = useLanguage() === 'de' ? 'de-DE' : 'en-GB';
  const [asked, setAsked] = useState(false);
  const date = new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <small>{[date, ...facts].map((fact) => fact.replaceAll(' ', '\u00A0')).join(' · ')}</small>
      </div>
      {!asked && children}
      <Button
        icon="trash"
        variant={asked ? 'primary' : 'quiet'}
        className={asked ? '' : 'icon-button'}
        aria-label={asked ? undefined : t.remove}
        onClick={asked ? onRemove : () => setAsked(true)}
        onBlur={() => setAsked(false)}
      >
        {asked ? t.confirmRemove : undefined}
      </Button>
    </li>
  );
}

function listStored({ library, currentId }: SavedGames) {
  const others = library.list().filter(({ id }) => id !== currentId());
  return { others, aside: library.aside() };
}

/** Export, import, the other stored games and whatever was kept aside. */
export function SavedGamesPanel({
  games,
  onSwitch,
}: {
  games: SavedGames;
  onSwitch(): void;
}): ReactNode {
  const t = useTexts(shellTexts).saves;
  const [{ others, aside }, setStored] = useState(() => listStored(games));
  const andRefresh = (change: () => void) => (): void => {
    change();
    setStored(listStored(games));
  };

  function exportGame(): void {
    // The Swedish format is the local date as year-month-day.
    downloadText(`${games.key}-${new Date().toLocaleDateString('sv')}.json`, games.exportGame());
  }

  async function importGame(file: File): Promise<void> {
    try {
      games.importGame(await readTextFile(file));
      notify(t.imported);
      onSwitch();
    } catch (error) {
      notify(t.notOpened(file.name, explain(error, games.problems)), { kind: 'error' });
    }
  }

  return (
    <section className="saved-games">
      <h3>{t.heading}</h3>
      <small>{t.automatic}</small>
      <div className="button-row">
        <Button icon="download" onClick={exportGame}>
          {t.export}
        </Button>
        <FileButton accept=".json,.txt" onFile={importGame}>
          {t.import}
        </FileButton>
      </div>
      {others.length > 0 && <small>{t.others(MOST_GAMES)}</small>}
      {others.length + aside.length > 0 && (
        <ul>
          {others.map(({ id, title, savedAt, steps, elapsedMs, finished }) => (
            <Row
              key={id}
              title={title || t.untitled}
              time={savedAt}
              facts={[t.steps(steps), formatDuration(elapsedMs), ...(finished ? [t.finished] : [])]}
              onRemove={andRefresh(() => games.library.remove(id))}
            >
              <Button onClick={andRefresh(() => games.resume(id) && onSwitch())}>{t.open}</Button>
            </Row>
          ))}
          {aside.map((kept) => (
            <Row
              key={kept.key}
              title={t.unreadable}
              time={kept.keptAt}
              onRemove={andRefresh(() => games.library.removeAside(kept))}
            >
              <IconButton
                icon="download"
                label={t.download}
                onClick={() => downloadText(`${games.key}-unreadable.json`, kept.text)}
              />
            </Row>
          ))}
        </ul>
      )}
    </section>
  );
}
