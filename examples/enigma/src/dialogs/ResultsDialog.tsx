import { Dialog, formatDuration, useStore, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { levels } from '../game';
import type { Result } from '../play/results';
import { resultsStore } from '../play/stores';
import { texts } from '../text/texts';

const hardness = ({ scramble }: Result): number => (scramble === 'random' ? Infinity : scramble);

export function ResultsDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts(texts);
  const results = useStore(resultsStore).toSorted((a, b) => hardness(a) - hardness(b));
  const rows = levels.flatMap(({ id }) =>
    results
      .filter(({ level }) => level === id)
      .map(({ scramble, solved, moves, ms }) => (
        <tr key={`${id} ${scramble}`}>
          <th scope="row">
            {t.levels[id]}
            <small>{scramble === 'random' ? t.atRandom : t.turns(scramble)}</small>
          </th>
          <td>{solved}</td>
          <td>{moves}</td>
          <td>{formatDuration(ms)}</td>
        </tr>
      )),
  );
  return (
    <Dialog title={t.results} onClose={onClose}>
      {rows.length > 0 && (
        <table className="results">
          <thead>
            <tr>
              {[t.level, t.timesSolved, t.moves, t.time].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      )}
      <p>{t.resultsRule}</p>
    </Dialog>
  );
}
