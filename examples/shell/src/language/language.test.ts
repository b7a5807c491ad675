import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { preferences } from '../preferences';
import { explain } from './explain';
import { defineTexts, pickLanguage } from './texts';

const codes = defineTexts(
  { 'game-over': 'All home.', 'bad-line': ({ line }) => `Line ${line}.` },
  { 'game-over': 'Alles abgelegt.', 'bad-line': ({ line }) => `Zeile ${line}.` },
);

it.each([
  [['de-AT', 'en'], 'de'],
  [['en-US', 'de'], 'en'],
  [['fr', 'DE'], 'de'],
  [['den'], 'en'],
  [[], 'en'],
])('speaks to %j in %s', (locales, language) => {
  expect(pickLanguage(locales)).toBe(language);
});

it.each([
  [{ code: 'bad-line', message: '', details: { line: 3 } }, 'Zeile 3.'],
  [{ code: 'game-over', message: '' }, 'Alles abgelegt.'],
  [{ code: 'out-of-turn', message: '' }, 'Du bist nicht am Zug.'],
  [{ code: 'constructor', message: 'Its own words.' }, 'Its own words.'],
  [new Error('No code.'), 'No code.'],
  [null, 'null'],
])('explains %j as %s', (problem, text) => {
  preferences.patch({ language: 'de' });
  expect(explain(problem, codes)).toBe(text);
});

it('has its own words, in both languages, for every error that opening a save can raise', () => {
  const folder = new URL('../../../../packages/undo-log/src/save/', import.meta.url);
  const sources = readdirSync(folder)
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => new URL(file, folder))
    .concat(new URL('../../../../internal/src/text.ts', import.meta.url));
  const raised = sources.flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/codedError\(\s*'(.+?)'/g), ([, code]) => code),
  );
  expect(raised).toEqual(expect.arrayContaining(['save-untrusted', 'wrong-encoding']));
  for (const code of raised) {
    const said = ['en', 'de'].map((language) => {
      preferences.patch({ language });
      return explain({ code, message: 'Its own words.' });
    });
    expect(new Set([...said, 'Its own words.']).size, code).toBe(3);
  }
});
