import { Button, Dialog, formatDuration, useLanguage, useStore, useTexts } from 'example-shell';
import { type ReactElement, useState } from 'react';
import { GAMES } from '../game';
import { emptyTally, type Tally } from '../play/statistics';
import { statisticsStore } from '../play/stores';
import { texts } from '../text/texts';

const NONE = '–';

function figuresOf(tally: Tally, language: string) {
  const { played, won, streak, longestStreak, bestScore, bestMs, fewestMoves } = tally;
  return {
    played,
    won,
    rate: played ? (won / played).toLocaleString(language, { style: 'percent' }) : NONE,
    streak,
    longestStreak,
    bestScore: bestScore ?? NONE,
    bestMs: bestMs === null ? NONE : formatDuration(bestMs),
    fewestMoves: fewestMoves ?? NONE,
  };
}

export function StatisticsDialog({ onClose }: { onClose(): void }): ReactElement {
  const t = useTexts(texts);
  const language = useLanguage();
  const statistics = useStore(statisticsStore);
  const [cleared, setCleared] = useState<typeof statistics>();
  const figures = GAMES.map((game) => figuresOf(statistics[game] ?? emptyTally, language));
  const rows = Object.keys(t.tally) as (keyof typeof t.tally)[];

  /** Clearing asks no question, since the same button brings everything back. */
  function clearOrRestore(): void {
    statisticsStore.set(cleared ?? {});
    setCleared(cleared ? undefined : statistics);
  }

  const action = (
    <Button variant="quiet" icon={cleared ? 'undo' : 'trash'} onClick={clearOrRestore}>
      {cleared ? t.restore : t.clear}
    </Button>
  );
  return (
    <Dialog title={t.statistics} onClose={onClose} actions={action}>
      <table className="statistics">
        <thead>
          <tr>
            <td />
            {GAMES.map((game) => (
              <th key={game} scope="col">
                {t.games[game].name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{t.tally[row]}</th>
              {GAMES.map((game, column) => (
                <td key={game}>{figures[column]![row]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
