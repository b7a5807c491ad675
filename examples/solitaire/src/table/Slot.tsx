import type { KeyboardEvent, ReactElement } from 'react';
import type { PileArea } from './layout';
import { SlotMark, type Wanted } from './SlotMark';
import type { Keyboard } from './useKeyboard';

interface Props {
  readonly pile: PileArea;
  readonly label: string;
  /** The digit that selects this pile. */
  readonly digit: string | undefined;
  /** Left out for a place that leaves no mark on the cloth. */
  readonly wanted: Wanted | undefined;
  readonly keyboard: Keyboard;
}

/** A pile's mark on the cloth, and its stand-in for the keyboard and for screen readers. */
export function Slot({ pile, label, digit, wanted, keyboard }: Props): ReactElement {
  function onKey(event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat) keyboard.pick();
  }
  return (
    <button
      type="button"
      className={`slot ${pile.role} ${wanted ? '' : 'bare'}`}
      style={{ left: pile.x, top: pile.y, width: pile.width, height: pile.height }}
      data-slot={pile.id}
      data-digit={digit}
      aria-label={label}
      tabIndex={keyboard.cursor.pile === pile.id ? 0 : -1}
      onFocus={() => keyboard.focus(pile.id)}
      onKeyDown={onKey}
      onKeyUp={onKey}
      // The table itself answers the pointer. A click without one is Enter, or a screen reader.
      onClick={(event) => event.detail === 0 && keyboard.send(pile.id)}
    >
      {wanted && pile.cards.length === 0 && <SlotMark {...wanted} />}
    </button>
  );
}
