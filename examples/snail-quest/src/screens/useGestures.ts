import { type DOMAttributes, type PointerEvent, type RefObject, useRef } from 'react';
import type { Driver } from '../play/driver';
import { corridorAt } from '../rules/maze';
import { levelOf } from '../rules/tick';
import type { Direction, Point } from '../rules/types';
import type { MountedStage } from '../stage/mount-stage';
import { type Controls, directionOf } from './useControls';

/** Pixels that a finger travels before it counts as a swipe. */
const SWIPE = 20;
const RIGHT_BUTTON = 2;

interface Stroke {
  readonly id: number;
  from: Point;
  swiped?: Direction;
  /** Whether it only started the game, and so is no order to walk. */
  readonly woke: boolean;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

/** On the maze: a click or tap walks there, a held mouse is followed, a finger swipes, a right click throws. */
export function useGestures(
  driver: Driver,
  controls: Controls,
  stage: RefObject<MountedStage | undefined>,
): DOMAttributes<HTMLElement> {
  const stroke = useRef<Stroke>(undefined);

  function walkTo(event: PointerEvent): void {
    const place = stage.current?.placeAt(pointOf(event));
    const cell = place && corridorAt(levelOf(driver.quest.state), place);
    if (cell) driver.steering.walkTo(cell);
  }

  return {
    onContextMenu: (event) => event.preventDefault(),
    // Unlike `pointerdown`, this comes for a second button while the first is held.
    onMouseDown: ({ button }) => button === RIGHT_BUTTON && controls.act(),
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const woke = driver.proceed();
      stroke.current = { id: event.pointerId, from: pointOf(event), woke };
      if (event.pointerType === 'mouse' && !woke) walkTo(event);
    },
    onPointerMove(event) {
      const { current } = stroke;
      if (current?.id !== event.pointerId) return;
      const offset = { x: event.clientX - current.from.x, y: event.clientY - current.from.y };
      const isFar = Math.hypot(offset.x, offset.y) >= SWIPE;
      if (event.pointerType === 'mouse') {
        if (isFar || !current.woke) walkTo(event);
      } else if (isFar) {
        const direction = directionOf(offset);
        if (direction !== current.swiped) driver.steering.swipe(direction);
        current.swiped = direction;
        current.from = pointOf(event);
      }
    },
    onPointerUp(event) {
      const { current } = stroke;
      if (current?.id === event.pointerId && !current.swiped && !current.woke) walkTo(event);
    },
    onLostPointerCapture({ pointerId }) {
      if (stroke.current?.id === pointerId) stroke.current = undefined;
    },
  };
}
