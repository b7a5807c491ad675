// @vitest-environment jsdom
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { draftStore, openDraft } from '../editor/draft';
import draft from '../editor/fixtures/draft-v1.json?raw';
import notes from './fixtures/notes-v1.json';
import records from './fixtures/records-v1.json?raw';
import settings from './fixtures/settings-v1.json?raw';
import { notesSchema, recordsStore, settingsStore } from './stores';

it('opens version 1 of all that the browser keeps', () => {
  expect(settingsStore.parse(settings)).toEqual({ hunt: 'cunning', speed: 'slow', music: false });
  expect(recordsStore.parse(records)).toEqual(JSON.parse(records).value);
  expect(v.parse(notesSchema, notes)).toEqual(notes);
  expect(draftStore.parse(draft)).toEqual({ text: 'S.1.o\n..x..\n', pace: 8 });
});

it('refuses a stored draft that the editor could not open', () => {
  for (const text of ['1'.repeat(65), `So${' '.repeat(100_000)}`]) {
    const stored = JSON.stringify({ version: 1, value: { text, pace: 6 } });
    expect(() => draftStore.parse(stored)).toThrow('damaged at value.text');
  }
});

it('stores each edit of the draft, and can undo one made in another tab', () => {
  const log = openDraft();
  log.play({ type: 'paint', cell: { x: 0, y: 0 }, symbol: '1' });
  expect(draftStore.get().text).toMatch(/^1S/);
  draftStore.patch({ text: 'ooS' });
  expect(log.state.rows[0]).toMatch(/^ooS/);
  log.undo();
  expect(draftStore.get().text).toMatch(/^1S/);
});
