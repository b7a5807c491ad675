import { type PointerEvent, type RefObject, useRef, useState } from 'react';
import { type Board, cellAt, pointOf } from '../rules';

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 6;
/** In cells. A little more than a round tile, so that a near miss still snaps in. */
const ROUND_REACH = 0.58;
const NO_CELL = -1;

/** A piece in the hand, with its place in columns and rows. */
interface Held {
  readonly from: number;
  readonly x: number;
  readonly y: number;
}

function cellUnder(board: Board, { from, x, y }: Held): number {
  const [column, row] = [Math.round(x), Math.round(y)];
  const cell = cellAt(board, column, row) ?? NO_CELL;
  const between = board.tiles === 'round' && Math.hypot(x - column, y - row) > ROUND_REACH;
  return between && cell !== from ? NO_CELL : cell;
}

interface DragOptions {
  readonly board: Board;
  readonly tray: RefObject<HTMLElement | null>;
  onClick(from: number): void;
  onDrop(from: number, to: number): void;
}

/** Turns presses on pieces into clicks and drops. It leaves judging them to the rules. */
export function useDrag({ board, tray, onClick, onDrop }: DragOptions) {
  const press = useRef<{ id: number; x: number; y: number; dragged: boolean }>(undefined);
  const [held, setHeld] = useState<Held>();

  function follow(event: PointerEvent, from: number): Held | undefined {
    const start = press.current;
    if (start?.id !== event.pointerId || !tray.current) return undefined;
    const [dx, dy] = [event.clientX - start.x, event.clientY - start.y];
    start.dragged ||= Math.hypot(dx, dy) > CLICK_SLOP;
    const pitch = tray.current.clientWidth / board.size;
    const { x, y } = pointOf(board, from);
    return start.dragged ? { from, x: x + dx / pitch, y: y + dy / pitch } : undefined;
  }

  function release(event: PointerEvent): void {
    if (press.current?.id !== event.pointerId) return;
    press.current = undefined;
    setHeld(undefined);
  }

  const handlers = (from: number) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || !event.isPrimary) return;
      if (board.broken.includes(from)) return onClick(from);
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { id: event.pointerId, x: event.clientX, y: event.clientY, dragged: false };
    },
    onPointerMove(event: PointerEvent) {
      const now = follow(event, from);
      if (now) setHeld(now);
    },
    onPointerUp(event: PointerEvent) {
      if (press.current?.id !== event.pointerId) return;
      const end = follow(event, from);
      release(event);
      if (end) onDrop(from, cellUnder(board, end));
      else onClick(from);
    },
    onPointerCancel: release,
    // Only keyboards and screen readers click without a pointer, which leaves `detail` at 0.
    onClick: ({ detail }: { detail: number }) => detail === 0 && onClick(from),
  });

  return { held, handlers };
}
