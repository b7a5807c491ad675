// @vitest-environment jsdom
import * as v from 'valibot';
import { expect, it } from 'vitest';
import notes from './fixtures/notes-v1.json';
import rules from './fixtures/rules-v1.json?raw';
import settings from './fixtures/settings-v1.json?raw';
import statistics from './fixtures/statistics-v1.json?raw';
import { ownGamesStore } from './own-games';
import { notesSchema, settingsStore, statisticsStore } from './stores';

it.each([
  ['settings', settingsStore, settings],
  ['statistics', statisticsStore, statistics],
  ['player’s own games', ownGamesStore, rules],
])('opens version 1 of the %s whole', (_, store, text) => {
  expect(store.parse(text)).toEqual(JSON.parse(text).value);
});

it('refuses own games whose rules are faulty', () => {
  expect(() => ownGamesStore.parse(rules.replace('t12', 't13'))).toThrow();
});

it('opens the notes that are saved beside a game', () => {
  expect(v.parse(notesSchema, notes)).toEqual(notes);
});
