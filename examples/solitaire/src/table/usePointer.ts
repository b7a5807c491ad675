import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';
import type { PatienceSession, PatienceState } from '../game';
import { DRAG_AFTER, isShortPress, pileUnder, type Run, runAt } from './aim';
import type { Geometry, Point } from './geometry';
import type { Spread } from './layout';
import type { Actions } from './useActions';

/** A run in the player's hand, `x` and `y` away from its place. */
export interface Drag extends Run, Point {
  /** The pile that would take it if it were let go now. */
  readonly over: string | undefined;
  readonly state: PatienceState;
}

interface Press extends Point {
  readonly pointer: number;
  readonly run: Run;
  readonly time: number;
  readonly state: PatienceState;
  /** Whether it has ever left the spot where it began. */
  wandered: boolean;
}

type TableEvent = PointerEvent<HTMLElement>;

function pointOf(event: TableEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Turns the presses of a mouse, pen or finger into clicks and drops. */
export function usePointer(
  session: PatienceSession,
  spread: Spread,
  geometry: Geometry,
  actions: Actions,
): { drag: Drag | undefined; handlers: DOMAttributes<HTMLElement> } {
  const press = useRef<Press>(undefined);
  const [drag, setDrag] = useState<Drag>();
  const { game } = session;

  /** The press that an event continues. An undo in the middle of a drag ends it. */
  function pressOf(event: TableEvent): Press | undefined {
    const current = press.current;
    const live = current?.pointer === event.pointerId && current.state === session.state;
    return live ? current : undefined;
  }

  function follow({ run, state, ...start }: Press, event: TableEvent) {
    const point = pointOf(event);
    const [x, y] = [point.x - start.x, point.y - start.y];
    const lead = spread.piles.find((pile) => pile.id === run.pile)?.cards.at(-run.count);
    const corner = { x: (lead?.x ?? 0) + x, y: (lead?.y ?? 0) + y };
    const legal = game.targets(state, run.pile, { count: run.count }).map((move) => move.to);
    const nearest = pileUnder(corner, spread.piles, geometry)?.id;
    const takers = spread.piles.filter((pile) => legal.includes(pile.id));
    const over = nearest === run.pile ? undefined : pileUnder(corner, takers, geometry)?.id;
    return { x, y, over, nearest, distance: Math.hypot(x, y) };
  }

  const canLift = ({ run, state }: Press): boolean =>
    !game.checkLift(state, run.pile, { count: run.count });

  function onPointerDown(event: TableEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event);
    const run = runAt(point, spread, geometry);
    if (!run) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { pointerId: pointer, timeStamp: time } = event;
    press.current = { ...point, pointer, time, run, state: session.state, wandered: false };
  }

  function onPointerMove(event: TableEvent): void {
    const current = pressOf(event);
    if (!current || !canLift(current)) return;
    const { x, y, over, distance } = follow(current, event);
    current.wandered ||= distance > DRAG_AFTER;
    if (current.wandered) setDrag({ ...current.run, x, y, over, state: current.state });
  }

  function release(event: TableEvent): void {
    if (press.current?.pointer !== event.pointerId) return;
    press.current = undefined;
    setDrag(undefined);
  }

  function onPointerUp(event: TableEvent): void {
    const current = pressOf(event);
    release(event);
    if (!current) return;
    const { run } = current;
    if (!current.wandered) {
      // Sliding off the stock before letting go is a change of mind.
      const stayed = runAt(pointOf(event), spread, geometry)?.pile === run.pile;
      if (stayed || run.pile !== 'stock') actions.click(run);
      return;
    }
    const { over, nearest, distance } = follow(current, event);
    if (over) actions.drop(run, over);
    else if (isShortPress(distance, event.timeStamp - current.time, geometry)) actions.click(run);
    else if (nearest && nearest !== run.pile) actions.drop(run, nearest);
  }

  return {
    drag: drag?.state === session.state ? drag : undefined,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: release },
  };
}
