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
