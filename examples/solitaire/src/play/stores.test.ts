// @vitest-environment jsdom
import * as v from 'valibot';
import { expect, it } from 'vitest';
import notes from './fixtures/notes-v1.json';
import rules from './fixtures/rules-v1.json?raw';
import settings from './fixtures/settings-v1.json?raw';
import statistics from './fixtures/statistics-v1.json?raw';
import { ownGamesStore } from './own-games';
import { notesSchema, settingsStore, statisticsStore } from './stores';

it('opens version 1 of the settings', () => {
  expect(settingsStore.parse(settings)).toMatchObject({
    speed: 'fast',
    hateSpiders: true,
    game: 'spider-2',
  });
});

it('opens version 1 of the statistics', () => {
  expect(statisticsStore.parse(statistics)['spider-2']).toMatchObject({ won: 3, bestScore: 1142 });
});

it('opens version 1 of the player’s own games, unless their rules are faulty', () => {
  expect(ownGamesStore.parse(rules)).toMatchObject([{ name: 'Dozen' }]);
  expect(() => ownGamesStore.parse(rules.replace('t12', 't13'))).toThrow();
});

it('opens the notes that are saved beside a game', () => {
  expect(v.parse(notesSchema, notes)).toEqual({ counted: 'no', standIn: true });
});
