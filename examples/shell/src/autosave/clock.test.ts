import { afterEach, expect, it, vi } from 'vitest';
import { MemoryStorage, openPage } from '../testing/fake-browser';
import { createClockOn, formatDuration } from './clock';

afterEach(() => vi.useRealTimers());

it('stays paused when the page comes back', () => {
  vi.useFakeTimers();
  const page = openPage(() => new MemoryStorage());
  const clock = createClockOn(page);
  clock.reset(500);
  clock.start();
  vi.advanceTimersByTime(100);
  page.send('hide');
  clock.pause();
  page.send('show');
  vi.advanceTimersByTime(100);
  expect(clock.elapsed()).toBe(600);
});

it.each([
  [0, '0:00'],
  [59_999, '0:59'],
  [247_000, '4:07'],
  [3_600_000, '1:00:00'],
  [90_247_000, '25:04:07'],
])('writes %i ms as %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});
