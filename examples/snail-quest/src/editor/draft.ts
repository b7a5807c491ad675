import { createStore } from 'example-shell';
import * as v from 'valibot';
import { createLog, type Log } from '../game';
import { formatRows, parseRows } from '../rules/level';
import { SNAIL_SPEED } from '../rules/motion';
import { applyEdit, type Draft, type Edit } from './edits';

const SKETCH = `
.S...........o.
..111.....111..
..1.........1..

.......*

..1.........1..
..111.....111..
.o...........A.`.slice(1);

function opens(text: string): boolean {
  try {
    parseRows(text);
    return true;
  } catch {
    return false;
  }
}

export const draftStore = createStore({
  key: 'snail-quest-draft',
  version: 1,
  schema: v.object({
    text: v.pipe(v.string(), v.check(opens)),
    pace: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(SNAIL_SPEED)),
  }),
  initial: { text: SKETCH, pace: 6 },
});

export type DraftLog = Log<Draft, Edit>;

/** The editor's level with its history. Each change is stored, and another tab's arrives as an edit. */
export function openDraft(): DraftLog {
  const stored = draftStore.get();
  const log = createLog({
    initial: { rows: parseRows(stored.text), pace: stored.pace },
    apply: applyEdit,
    branches: false,
  });
  let following = false;
  log.subscribe(({ state }, { type }) => {
    if (type === 'init' || following) return;
    draftStore.set({ text: formatRows(state.rows), pace: state.pace });
  });
  draftStore.subscribe(() => {
    const { text, pace } = draftStore.get();
    if (text === formatRows(log.state.rows) && pace === log.state.pace) return;
    following = true;
    log.group(() => {
      log.play({ type: 'replace', rows: parseRows(text) });
      log.play({ type: 'pace', pace });
    });
    following = false;
  });
  return log;
}
