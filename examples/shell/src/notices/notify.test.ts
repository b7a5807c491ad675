import { afterEach, expect, it, vi } from 'vitest';
import { notices, notify } from './notify';

const shown = () => notices.get().map(({ text }) => text);
afterEach(() => vi.useRealTimers());

it('shows the two latest passing toasts, each once, and keeps a sticky one until dismissed', () => {
  vi.useFakeTimers();
  const dismiss = notify('Not saved.', { sticky: true });
  for (const text of ['One', 'Two', 'Three', 'Three']) notify(text);
  expect(shown()).toEqual(['Not saved.', 'Two', 'Three']);
  vi.runAllTimers();
  expect(shown()).toEqual(['Not saved.']);
  dismiss();
  expect(shown()).toEqual([]);
});
