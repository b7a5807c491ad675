import type { Page } from '../browser/page';
import { freshId } from '../storage/shelf';
import type { GameLibrary, GameRecord } from './library';

// A record names the one page that may write to it, and the page lets go as it leaves. So a reload
// or a later visit carries on in the same record, while a second tab, which finds the record held,
// writes its first change to a copy. A page that dies without letting go only costs a copy.

/** What a page stores of its game. */
export type Contents = Omit<GameRecord, 'id' | 'holder' | 'savedAt'>;

/** A page's right to write to one record. */
export interface Lease {
  id(): string;
  /** The record that this tab last showed at its present address. */
  remembered(): string | undefined;
  /** Turns to a record, and holds it if no other page does. Without one, turns to a new record. */
  take(record?: GameRecord): void;
  /** Writes to the record, or to a copy if it is another page's. Returns whether it could. */
  write(contents: Contents): boolean;
  release(): void;
  /** Holds the record again after `release`, unless another page has used it meanwhile. */
  reclaim(): void;
}

export function createLease(page: Page, library: GameLibrary, tabKey: () => string): Lease {
  const me = freshId();
  let id = freshId();
  let savedAt: number | undefined;

  function release(): void {
    const record = library.read(id);
    if (record?.holder === me) library.write({ ...record, holder: null });
  }

  function reclaim(): void {
    const record = library.read(id);
    if (record?.holder === null && record.savedAt === savedAt) {
      library.write({ ...record, holder: me });
    }
  }

  return {
    id: () => id,
    remembered: () => page.tab.read(tabKey()),
    take(record) {
      release();
      id = record?.id ?? freshId();
      savedAt = record?.savedAt;
      if (!record) return;
      reclaim();
      page.tab.write(tabKey(), id);
    },
    write(contents) {
      const mine = library.read(id)?.holder === me;
      const target = mine ? id : freshId();
      const now = Math.max(Date.now(), (savedAt ?? 0) + 1);
      if (!library.write({ ...contents, id: target, holder: me, savedAt: now })) return false;
      id = target;
      savedAt = now;
      page.tab.write(tabKey(), id);
      if (!mine) library.trim(id);
      return true;
    },
    release,
    reclaim,
  };
}
