import { localShelf, type Shelf, tabShelf } from '../storage/shelf';

/** `leave` is a reload, a link or a closed tab; `return` is coming back by the Back button. */
export type PageEvent = 'hide' | 'show' | 'leave' | 'return';

/** The browser tab as the clock and the autosave see it. Tests open several at once. */
export interface Page {
  readonly local: Shelf;
  readonly tab: Shelf;
  hidden(): boolean;
  query(): string;
  clearQuery(): void;
  on(event: PageEvent, listener: () => void): void;
}

export const browserPage: Page = {
  local: localShelf,
  tab: tabShelf,
  hidden: () => globalThis.document?.hidden ?? false,
  query: () => globalThis.location?.search ?? '',
  clearQuery: () => history.replaceState(history.state, '', location.pathname + location.hash),
  on(event, listener) {
    if (typeof window === 'undefined') return;
    if (event === 'leave') {
      window.addEventListener('pagehide', listener);
    } else if (event === 'return') {
      window.addEventListener('pageshow', ({ persisted }) => persisted && listener());
    } else {
      const hiding = event === 'hide';
      document.addEventListener('visibilitychange', () => document.hidden === hiding && listener());
    }
  },
};
