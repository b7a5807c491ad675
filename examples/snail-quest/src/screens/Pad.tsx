import { useTexts } from 'example-shell';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { Picture } from '../art/Picture';
import { DIRECTIONS } from '../rules/motion';
import type { Direction } from '../rules/types';
import { texts } from '../text/texts';
import { type Controls, directionOf } from './useControls';

/** Pixels around the middle of the pad in which a thumb keeps its direction. */
const DEAD_ZONE = 12;

/** The controls for thumbs. One can roll from arrow to arrow without lifting. */
export function Pad({ controls, armed }: { controls: Controls; armed: boolean }): ReactNode {
  const t = useTexts(texts);
  const [down, setDown] = useState<Direction>();

  function change(next: Direction | undefined): void {
    if (next === down) return;
    if (down) controls.release(down);
    if (next) controls.press(next);
    setDown(next);
  }

  function aim({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
    if (Math.hypot(x, y) > DEAD_ZONE) change(directionOf({ x, y }));
  }

  function tap(direction: Direction): void {
    controls.press(direction);
    controls.release(direction);
  }

  // A click with no count comes from the keyboard or a screen reader, and no pointer came before it.
  return (
    <>
      <div
        className="pad"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          aim(event);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && aim(event)
        }
        onLostPointerCapture={() => change(undefined)}
      >
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            aria-label={t.directions[direction]}
            data-way={direction}
            data-down={direction === down}
            onClick={({ detail }) => detail === 0 && tap(direction)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="m5 15 7-7 7 7" />
            </svg>
          </button>
        ))}
      </div>
      <button
        type="button"
        className="throw"
        data-armed={armed}
        onPointerDown={controls.act}
        onClick={({ detail }) => detail === 0 && controls.act()}
      >
        <Picture of="starfish" />
        {t.throw}
      </button>
    </>
  );
}
