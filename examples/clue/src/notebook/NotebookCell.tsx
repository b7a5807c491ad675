import {
  type CSSProperties,
  memo,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';
import { ICONS } from '../art/icons';
import type { Cell } from '../game';
import { type Entry, percentOf } from './marks';

const LONG_PRESS_MS = 450;

interface NotebookCellProps extends Cell, Entry {
  label: string;
  /** Whether Tab stops here. */
  current: boolean;
  onPress(cell: Cell, direction: 1 | -1): void;
}

/** A click goes forward. A right click, a long press, Shift or Backspace goes back. */
export const NotebookCell = memo(function NotebookCell(props: NotebookCellProps): ReactNode {
  const { card, holder, mark, certain, probability, label, current, onPress } = props;
  const touch = useRef<{ timer?: ReturnType<typeof setTimeout>; held: boolean }>(undefined);
  const press = (direction: 1 | -1): void => onPress({ card, holder }, direction);
  const release = (): void => clearTimeout(touch.current?.timer);
  useEffect(() => () => clearTimeout(touch.current?.timer), []);

  function onPointerDown({ pointerType }: PointerEvent): void {
    release();
    const onHeld = (): void => {
      touch.current = { held: true };
      press(-1);
    };
    touch.current =
      pointerType === 'touch'
        ? { held: false, timer: setTimeout(onHeld, LONG_PRESS_MS) }
        : undefined;
  }

  return (
    <button
      type="button"
      className="cell"
      aria-label={label}
      tabIndex={current ? 0 : -1}
      data-mark={mark}
      data-certain={certain || undefined}
      style={probability === undefined ? undefined : ({ '--chance': probability } as CSSProperties)}
      onPointerDown={onPointerDown}
      onPointerUp={release}
      onPointerCancel={release}
      onClick={({ shiftKey }) => {
        if (!touch.current?.held) press(shiftKey ? -1 : 1);
        touch.current = undefined;
      }}
      onContextMenu={(event) => {
        event.preventDefault();
        // Some phones send this for a long press, before the timer or after it.
        if (touch.current?.held) return;
        release();
        if (touch.current) touch.current = { held: true };
        press(-1);
      }}
      onKeyDown={({ key }) => {
        touch.current = undefined;
        if (key === 'Backspace') press(-1);
      }}
    >
      {mark ? ICONS[mark] : probability !== undefined && percentOf(probability)}
    </button>
  );
});
