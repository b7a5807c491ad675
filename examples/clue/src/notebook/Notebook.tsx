import { useTexts } from 'example-shell';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { ICONS } from '../art/icons';
import type { Cell, Evidence } from '../game';
import { useNames } from '../text/names';
import { notebookTexts } from '../text/notebook';
import { ENVELOPE, percentOf, type Sheet, standingOf } from './marks';
import { NotebookCell } from './NotebookCell';

interface NotebookProps {
  evidence: Evidence;
  me: string | null;
  sheet: Sheet;
  nameOf(player: string): string;
  /** What stands over a player's column. */
  heading(player: string): ReactNode;
  onPress(cell: Cell, direction: 1 | -1): void;
}

const cellsIn = (table: Element): HTMLElement[] => [
  ...table.querySelectorAll<HTMLElement>('.cell'),
];

/** A row for each card and a column for each holder. Tab enters it once, and arrows move within. */
export function Notebook({
  evidence,
  me,
  sheet,
  nameOf,
  heading,
  onPress,
}: NotebookProps): ReactNode {
  const t = useTexts(notebookTexts);
  const names = useNames();
  const [focused, setFocused] = useState(0);
  const holders = [...evidence.players.map(({ name }) => name), ENVELOPE];
  const cards = evidence.categories.flatMap((category) => category.cards);
  const current = Math.min(focused, cards.length * holders.length - 1);
  const holderName = (holder: string): string =>
    holder === ENVELOPE ? t.envelope : nameOf(holder);

  // One function for good, so that a move renders only the cells that it changes.
  const latest = useRef(onPress);
  useLayoutEffect(() => {
    latest.current = onPress;
  });
  const press = useCallback((cell: Cell, direction: 1 | -1) => latest.current(cell, direction), []);

  function onKeyDown(event: KeyboardEvent): void {
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -holders.length,
      ArrowDown: holders.length,
    }[event.key];
    if (!step) return;
    event.preventDefault();
    cellsIn(event.currentTarget)[current + step]?.focus();
  }

  function cellAt(card: string, holder: string, column: number): ReactNode {
    const entry = sheet({ card, holder });
    const odds =
      entry.probability === undefined ? undefined : t.percent(percentOf(entry.probability));
    const says = [entry.mark && t.marks[entry.mark], odds].filter(Boolean).join(', ') || t.blank;
    return (
      <td key={holder} data-mine={holder === me || undefined}>
        <NotebookCell
          card={card}
          holder={holder}
          {...entry}
          label={`${names.card(card)}, ${holderName(holder)}: ${says}`}
          current={cards.indexOf(card) * holders.length + column === current}
          onPress={press}
        />
      </td>
    );
  }

  return (
    <div className="notebook">
      <table
        aria-label={t.notebook}
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget, target }) =>
          setFocused(Math.max(0, cellsIn(currentTarget).indexOf(target)))
        }
      >
        <thead>
          <tr>
            <td />
            {holders.map((holder) => (
              <th
                key={holder}
                scope="col"
                title={holderName(holder)}
                data-mine={holder === me || undefined}
              >
                <span aria-hidden="true">
                  {holder === ENVELOPE ? ICONS.envelope : heading(holder)}
                </span>
                <span className="visually-hidden">{holderName(holder)}</span>
              </th>
            ))}
          </tr>
        </thead>
        {evidence.categories.map((category) => (
          <tbody key={category.name}>
            {category.cards.map((card) => (
              <tr key={card} data-standing={standingOf(sheet, card, evidence.players)}>
                <th scope="row">{names.card(card)}</th>
                {holders.map((holder, column) => cellAt(card, holder, column))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
