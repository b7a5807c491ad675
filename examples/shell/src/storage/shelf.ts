const PREFIX = 'parlour:';

/** Browser storage that never throws, under keys that start with `parlour:`. */
export interface Shelf {
  read(key: string): string | undefined;
  /** Returns whether the text was stored. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

/** `open` is called on each use, since a browser that blocks storage throws at the mere mention. */
export function createShelf(open: () => Storage): Shelf {
  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(open());
    } catch {
      return undefined;
    }
  }
  const allKeys = (storage: Storage): string[] =>
    Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');

  return {
    read: (key) => attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined,
    write: (key, text) =>
      attempt((storage) => {
        storage.setItem(PREFIX + key, text);
        return true;
      }) ?? false,
    remove: (key) => attempt((storage) => storage.removeItem(PREFIX + key)),
    keys: (prefix) =>
      (attempt(allKeys) ?? [])
        .filter((key) => key.startsWith(PREFIX + prefix))
        .map((key) => key.slice(PREFIX.length)),
  };
}

/** Shared by every tab, and kept. */
export const localShelf: Shelf = createShelf(() => window.localStorage);

/** This tab's own. It survives a reload. */
export const tabShelf: Shelf = createShelf(() => window.sessionStorage);

/** Calls `listener` when another tab changes `key` on the local shelf, or clears the shelf. */
export function watchOtherTabs(key: string, listener: () => void): void {
  globalThis.window?.addEventListener('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
}

/** Unique enough for a key. `crypto.randomUUID` is missing on pages served by plain HTTP. */
export function freshId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join('');
}
