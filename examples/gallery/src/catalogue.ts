import type { Entry } from './entry';

const files = import.meta.glob<Entry>('./games/*.ts', { eager: true, import: 'entry' });

/** Every app with a file in `games/`, in the order they are shown. */
export const catalogue: readonly { folder: string; entry: Entry }[] = Object.entries(files)
  .map(([path, entry]) => ({ folder: path.slice('./games/'.length, -'.ts'.length), entry }))
  .sort((a, b) => a.entry.order - b.entry.order);
