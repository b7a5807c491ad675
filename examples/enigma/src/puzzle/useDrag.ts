import { type DOMAttributes, type PointerEvent, type RefObject, useRef, useState } from 'react';
import { type Drag, type Point, readDrag, type Turn } from '../game';
import type { Swing } from './useTurntable';

interface Held {
  readonly pointer: number;
  readonly from: Point;
  readonly drag: Drag;
}

interface Dragging {
  readonly degrees: number;
  readonly planeRef: RefObject<SVGGElement | null>;
  readonly handlers: DOMAttributes<SVGSVGElement>;
}

/** Lets a pointer turn a disc. On release it plays the turn, if any, and lets the disc settle. */
export function useDrag(play: (turn: Turn) => boolean, swing: (swing: Swing) => void): Dragging {
  const planeRef = useRef<SVGGElement>(null);
  const held = useRef<Held>(undefined);
  const [degrees, setDegrees] = useState(0);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const toPlane = planeRef.current!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPlane);
    return { x, y };
  }

  function letGo(event: PointerEvent, released: boolean): void {
    if (held.current?.pointer !== event.pointerId) return;
    const { disc, turn, restDegrees, degrees: reached } = held.current.drag;
    held.current = undefined;
    setDegrees(0);
    const rests = released && (!turn || play(turn));
    swing({ disc, degrees: reached - (rests ? restDegrees : 0) });
  }

  const handlers: Dragging['handlers'] = {
    onPointerDown(event) {
      if (held.current || event.button !== 0) return;
      const from = pointOf(event);
      held.current = { pointer: event.pointerId, from, drag: readDrag(from, from) };
      event.currentTarget.setPointerCapture(event.pointerId);
      swing({ disc: held.current.drag.disc, degrees: 0 });
    },
    onPointerMove(event) {
      if (held.current?.pointer !== event.pointerId) return;
      const { from, drag: previous } = held.current;
      held.current = { ...held.current, drag: readDrag(from, pointOf(event), { previous }) };
      setDegrees(held.current.drag.degrees);
    },
    onPointerUp: (event) => letGo(event, true),
    onPointerCancel: (event) => letGo(event, false),
  };
  return { degrees, planeRef, handlers };
}
