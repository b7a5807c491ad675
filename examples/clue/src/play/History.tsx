import { useTexts } from 'example-shell';
import { type ReactNode, useMemo } from 'react';
import { Medallion } from '../art/Picture';
import type { ClueView, HistoryEntry } from '../game';
import { useNames } from '../text/names';
import { sayEntries, story } from '../text/story';
import { texts } from '../text/texts';
import { inTurns } from './turns';

/** All that was said and done, the latest turn first. */
export function History({ view }: { view: ClueView }): ReactNode {
  const t = useTexts(texts);
  const words = useTexts(story);
  const names = useNames();
  const turns = useMemo(() => inTurns(view.history).reverse(), [view.history]);
  const say = (entries: HistoryEntry[]): string => sayEntries(entries, view.player, words, names);
  const isFootwork = ({ type }: HistoryEntry): boolean =>
    type === 'rolled' || type === 'walked' || type === 'took-passage';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
    <section className="history" aria-label={t.panes.history} tabIndex={0}>
      <h2>{t.panes.history}</h2>
      {turns.length === 0 && <small>{t.noHistory}</small>}
      <ol reversed>
        {turns.map(({ id, player, entries }) => (
          <li key={id}>
            <Medallion card={player} />
            <p>
              <small>{say(entries.filter(isFootwork))}</small>
              {say(entries.filter((entry) => !isFootwork(entry)))}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
