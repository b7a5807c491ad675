import { Icon, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import type { ClueEvent } from '../game';
import { assistantTexts } from '../text/assistant';
import { useNames } from '../text/names';
import { sayEvent, story } from '../text/story';

interface EntriesProps {
  events: readonly ClueEvent[];
  /** Which to list, in order. */
  indices: readonly number[];
  conflict: readonly number[];
  onEdit(index: number): void;
}

/** Entries of the log. A press on one opens it. */
export function Entries({ events, indices, conflict, onEdit }: EntriesProps): ReactNode {
  const t = useTexts(assistantTexts);
  const words = useTexts(story);
  const names = useNames();
  return (
    <ul className="entries">
      {indices.map((index) => {
        const event = events[index];
        const clashes = conflict.includes(index);
        return (
          event && (
            <li key={index}>
              <button
                type="button"
                data-conflict={clashes || undefined}
                onClick={() => onEdit(index)}
              >
                <b className="entry-number">{index + 1}</b>
                <span>{sayEvent(event, words, names, String)}</span>
                {clashes && <span className="visually-hidden">{t.inConflict}</span>}
                <Icon name={clashes ? 'warning' : 'edit'} />
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}
