import { useElementSize } from 'example-shell';
import { type CSSProperties, type ReactNode, useRef, useSyncExternalStore } from 'react';
import { boxOf } from './shapes';

const MARGIN = 10;
/** How far the arrow buttons move out from the puzzle's corners, where there is room. */
const MOST_OUTSET = 30;

const landscape = matchMedia('(orientation: landscape)');

function watchOrientation(onChange: () => void): () => void {
  landscape.addEventListener('change', onChange);
  return () => landscape.removeEventListener('change', onChange);
}

/** Whether the puzzle, and its goal with it, lies on its side to fill a wide window. */
export function useSideways(): boolean {
  return useSyncExternalStore(watchOrientation, () => landscape.matches);
}

/** Gives the puzzle all the room there is. */
export function Stage({ children }: { children(sideways: boolean): ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const { width, height } = useElementSize(room);
  const sideways = useSideways();
  const box = boxOf(sideways);
  const scale = Math.min((width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height);
  const outset = (spare: number): string => `${-Math.min(MOST_OUTSET, (spare - MARGIN) / 2)}px`;
  const style: CSSProperties & Record<`--${string}`, string> = {
    width: box.width * scale,
    height: box.height * scale,
    '--edge-x': outset(width - box.width * scale),
    '--edge-y': outset(height - box.height * scale),
  };
  return (
    <div className="stage" ref={room}>
      {scale > 0 && (
        <div className="board" data-sideways={sideways} style={style}>
          {children(sideways)}
        </div>
      )}
    </div>
  );
}
