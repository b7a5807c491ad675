import { browserPage, type Page } from '../browser/page';
import { createSignal } from '../signal';

/** A stopwatch that does not count while the page is hidden. */
export interface Clock {
  /** Milliseconds counted so far. */
  elapsed(): number;
  /** Whether it is counting at this moment. */
  running(): boolean;
  start(): void;
  pause(): void;
  /** Pauses it at `elapsedMs`, or at zero. */
  reset(elapsedMs?: number): void;
  /** Calls `listener` when it starts, pauses or is reset. */
  subscribe(listener: () => void): () => void;
}

export function createClockOn(page: Page): Clock {
  const lap = createSignal<{ banked: number; since?: number }>({ banked: 0 });
  let started = false;

  function elapsed(): number {
    const { banked, since } = lap.get();
    return since === undefined ? banked : banked + Math.round(performance.now() - since);
  }
  const running = (): boolean => lap.get().since !== undefined;

  function follow(): void {
    const counting = started && !page.hidden();
    if (counting === running()) return;
    lap.set({ banked: elapsed(), since: counting ? performance.now() : undefined });
  }

  page.on('hide', follow);
  page.on('show', follow);
  return {
    elapsed,
    running,
    start() {
      started = true;
      follow();
    },
    pause() {
      started = false;
      follow();
    },
    reset(elapsedMs = 0) {
      started = false;
      lap.set({ banked: elapsedMs });
    },
    subscribe: lap.subscribe,
  };
}

/** A paused clock at zero. */
export function createClock(): Clock {
  return createClockOn(browserPage);
}

/** `4:07`, or `1:04:07` from an hour on. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${front}:${pad(seconds)}`;
}
