import { createStore, readTextFile } from 'example-shell';
import * as v from 'valibot';
import { parseRules, type Rules } from '../game';

const MOST_KEPT = 30;
const MAX_FILE_BYTES = 400_000;

function isRules(value: unknown): boolean {
  try {
    parseRules(JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The games that the player has loaded from rule files, the latest first. */
export const ownGamesStore = createStore<readonly Rules[]>({
  key: 'solitaire-rules',
  version: 1,
  schema: v.array(v.custom<Rules>(isRules)),
  initial: [],
});

export function forgetOwnGame({ id }: Rules): void {
  ownGamesStore.update((games) => games.filter((game) => game.id !== id));
}

/** Keeps a game for the picker, in place of any with the same id. */
export function keepOwnGame(rules: Rules): void {
  ownGamesStore.update((games) =>
    [rules, ...games.filter(({ id }) => id !== rules.id)].slice(0, MOST_KEPT),
  );
}

export async function readRuleFile(file: File): Promise<Rules> {
  return parseRules(await readTextFile(file, { maxBytes: MAX_FILE_BYTES }));
}
