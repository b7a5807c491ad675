import {
  Button,
  Dialog,
  formatDuration,
  Select,
  useLanguage,
  useStore,
  useTexts,
} from 'example-shell';
import { type ReactElement, useState } from 'react';
import type { GameChoice } from '../game';
import { GAMES, keyOf } from '../play/catalogue';
import { ownGamesStore } from '../play/own-games';
import { emptyTally, type Tally } from '../play/statistics';
import { statisticsStore } from '../play/stores';
import { nameGame } from '../text/names';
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

interface Props {
  readonly current: GameChoice['game'];
  onClose(): void;
}

/** The full record of one game, and an overview of all that have been played. */
export function StatisticsDialog({ current, onClose }: Props): ReactElement {
  const t = useTexts(texts);
  const language = useLanguage();
  const statistics = useStore(statisticsStore);
  const own = useStore(ownGamesStore);
  const [shown, setShown] = useState(keyOf(current));
  const [cleared, setCleared] = useState<typeof statistics>();
  const names = new Map(
    [...GAMES, ...own, current].map((game) => [keyOf(game), nameGame(game, t)]),
  );
  const figures = (key: string) => figuresOf(statistics[key] ?? emptyTally, language);
  const played = [...names].filter(([key]) => statistics[key]);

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
      <Select
        label={t.game}
        value={shown}
        options={[...names].map(([value, label]) => ({ value, label }))}
        onChange={setShown}
      />
      <dl className="record">
        {Object.entries(figures(shown)).map(([name, figure]) => (
          <div key={name}>
            <dt>{t.tally[name as keyof typeof t.tally]}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {played.length > 0 && (
        <table className="statistics">
          <thead>
            <tr>
              <td />
              <th scope="col">{t.tally.won}</th>
              <th scope="col">{t.tally.rate}</th>
            </tr>
          </thead>
          <tbody>
            {played.map(([key, name]) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                <td>{t.outOf(figures(key).won, figures(key).played)}</td>
                <td>{figures(key).rate}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
