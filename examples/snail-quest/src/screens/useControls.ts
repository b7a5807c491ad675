import { useHotkeys } from 'example-shell';
import { useEffect, useMemo } from 'react';
import type { Driver } from '../play/driver';
import { DIRECTIONS } from '../rules/motion';
import type { Direction, Point } from '../rules/types';

const ARROWS: Record<string, Direction> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
  w: 'up',
  d: 'right',
  s: 'down',
  a: 'left',
};
const REWIND_KEYS = ['r', 'backspace'];

/** What the player can do, by whichever device. Steering also starts a game that stands still. */
export interface Controls {
  press(direction: Direction): void;
  release(direction: Direction): void;
  /** Starts the game, or else throws. */
  act(): void;
  togglePause(): void;
}

/** The direction that an offset mostly points in. */
export function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

function createControls(driver: Driver): Controls {
  const { steering } = driver;
  return {
    press(direction) {
      driver.proceed();
      steering.press(direction);
    },
    release: (direction) => steering.release(direction),
    act: () => driver.proceed() || steering.throwStarfish(),
    togglePause: () => (driver.getMode() === 'running' ? driver.pause() : driver.proceed()),
  };
}

/** Binds the keyboard, and pauses whenever the player looks away. */
export function useControls(driver: Driver): Controls {
  const controls = useMemo(() => createControls(driver), [driver]);
  // A key that repeats must not start the next life before the player is ready.
  const once = (run: () => void) => (event: KeyboardEvent) => event.repeat || run();
  const arrows = Object.entries(ARROWS);

  useHotkeys({
    ...Object.fromEntries(arrows.map(([key, way]) => [key, once(() => controls.press(way))])),
    ...Object.fromEntries(REWIND_KEYS.map((key) => [key, once(() => driver.beginRewind())])),
    space: once(controls.act),
    p: once(controls.togglePause),
    escape: once(() => driver.pause()),
  });

  useEffect(() => {
    function onKeyUp({ key = '' }: KeyboardEvent): void {
      const direction = ARROWS[key.toLowerCase()];
      if (direction) controls.release(direction);
      if (REWIND_KEYS.includes(key.toLowerCase())) driver.endRewind();
    }
    // The keys that go up while the page is out of focus are never heard of.
    function lookAway(): void {
      for (const direction of DIRECTIONS) controls.release(direction);
      driver.pause();
    }
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('blur', lookAway, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && lookAway(), { signal });
    document.addEventListener(
      'focusin',
      () => document.querySelector('dialog[open]') && lookAway(),
      { signal },
    );
    return () => listening.abort();
  }, [driver, controls]);

  return controls;
}
