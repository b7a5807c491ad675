import { createSignal, type Signal } from '../signal';

const MOST_FLEETING = 2;
const BASE_MS = 2500;
const MS_PER_CHARACTER = 50;
const ACTION_MS = 6000;

/** How a toast looks and how long it stays. */
export interface NoticeOptions {
  readonly kind?: 'info' | 'error';
  /** A button in the toast. */
  readonly action?: { readonly label: string; run(): void };
  /** Stays until it is dismissed. */
  readonly sticky?: boolean;
}

export interface Notice extends NoticeOptions {
  readonly id: number;
  readonly text: string;
  dismiss(): void;
}

export const notices: Signal<readonly Notice[]> = createSignal<readonly Notice[]>([]);
export const announcement: Signal<{ id: number; text: string }> = createSignal({ id: 0, text: '' });
let lastId = 0;

/** Shows a toast, which screen readers read out. Returns the function that dismisses it. */
export function notify(text: string, options: NoticeOptions = {}): () => void {
  const id = ++lastId;
  const dismiss = (): void => notices.set(notices.get().filter((notice) => notice.id !== id));
  const all = [
    ...notices.get().filter((old) => old.text !== text),
    { ...options, id, text, dismiss },
  ];
  const crowdedOut = all.filter(({ sticky }) => !sticky).slice(0, -MOST_FLEETING);
  notices.set(all.filter((notice) => !crowdedOut.includes(notice)));
  if (!options.sticky) {
    setTimeout(
      dismiss,
      BASE_MS + text.length * MS_PER_CHARACTER + (options.action ? ACTION_MS : 0),
    );
  }
  return dismiss;
}

/** Says something to screen readers only, such as the move just made. */
export function announce(text: string): void {
  const id = ++lastId;
  announcement.set({ id, text });
  // Left in place, it would be read out again when a dialog opens or closes.
  setTimeout(() => announcement.get().id === id && announcement.set({ id, text: '' }), BASE_MS);
}
