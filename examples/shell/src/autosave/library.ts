import * as v from 'valibot';
import type { ProblemTexts } from '../language/explain';
import { toProblem } from '../problem';
import { type Aside, keepAside, listAside } from '../storage/aside';
import type { Shelf } from '../storage/shelf';
import { reportTrouble } from '../storage/trouble';
import { parseJson, validateVersion } from '../storage/versioned';

const RECORD_VERSION = 1;
const LAST_DATE = 8.64e15;

/** The most games that an app keeps. */
export const MOST_GAMES = 20;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const recordSchema = v.object({
  savedAt: v.pipe(count, v.maxValue(LAST_DATE)),
  /** The open page that may write to this record, or `null` once that page has left. */
  holder: v.nullable(v.string()),
  /** The query of the link that the game came from. */
  link: v.nullable(v.string()),
  title: v.string(),
  steps: count,
  finished: v.boolean(),
  elapsedMs: count,
  notes: v.optional(v.unknown()),
  /** The session's own save. */
  save: v.string(),
});

/** One game in storage. */
export type GameRecord = Readonly<v.InferOutput<typeof recordSchema>> & { readonly id: string };

/** The stored games of one app, each under a key of its own. */
export interface GameLibrary {
  /** The latest first. Records that cannot be read are set aside on the way. */
  list(): GameRecord[];
  read(id: string): GameRecord | undefined;
  /** Returns whether it was stored. */
  write(record: GameRecord): boolean;
  remove(id: string): void;
  /** Keeps a record that cannot be used, and tells the player why. */
  setAside(id: string, why: unknown): void;
  /** Everything of this app that was kept aside, with its stores (`<app>-…`) and the shell's. */
  aside(): Aside[];
  removeAside(aside: Aside): void;
  /** Drops the games past `MOST_GAMES`: finished and unplayed ones first, then the oldest. */
  trim(spare: string): void;
}

export function openLibrary(shelf: Shelf, app: string, codes?: ProblemTexts): GameLibrary {
  const prefix = `${app}:game:`;
  /** Unreadable records that there was no room to move. They are left alone. */
  const stuck = new Set<string>();

  function setAside(id: string, why: unknown): void {
    const text = shelf.read(prefix + id);
    if (text === undefined) return;
    if (!keepAside(shelf, prefix + id, text)) stuck.add(id);
    reportTrouble({ kind: 'unreadable-game', text, problem: toProblem(why), codes });
  }

  function read(id: string): GameRecord | undefined {
    const text = shelf.read(prefix + id);
    if (text === undefined || stuck.has(id)) return undefined;
    try {
      return { ...validateVersion(recordSchema, RECORD_VERSION, parseJson(text)), id };
    } catch (error) {
      setAside(id, error);
      return undefined;
    }
  }

  const list = (): GameRecord[] =>
    shelf
      .keys(prefix)
      .flatMap((key) => read(key.slice(prefix.length)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  const remove = (id: string): void => shelf.remove(prefix + id);

  return {
    list,
    read,
    write: ({ id, ...fields }) =>
      shelf.write(prefix + id, JSON.stringify({ version: RECORD_VERSION, ...fields })),
    remove,
    setAside,
    aside: () => listAside(shelf, [`${app}:`, `${app}-`, 'shell:']),
    removeAside: ({ key }) => shelf.remove(key),
    trim(spare) {
      const worth = (record: GameRecord): number => Number(isUnderWay(record));
      const others = list().filter(({ id }) => id !== spare);
      others.sort((a, b) => worth(b) - worth(a));
      for (const { id } of others.slice(MOST_GAMES - 1)) remove(id);
    },
  };
}

/** Whether a player would miss this game. */
export function isUnderWay(record: GameRecord): boolean {
  return record.steps > 0 && !record.finished;
}
