import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadPuzzle } from '../game';
import { pictureStore, settingsStore } from './stores';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');

it('opens stored settings and a stored picture', () => {
  expect(settingsStore.parse(fixture('settings-1'))).toMatchObject({ strict: true, face: 'own' });
  expect(pictureStore.parse(fixture('picture-1'))).toMatch(/^data:image/);
});

it('refuses a stored picture that is an address', () => {
  expect(() => pictureStore.parse('{"version":1,"value":"picture.jpg"}')).toThrow();
});

it.each([
  ['beads-save-1', [1, 3, 4, 5, 6, 7, 8, 9, 10, 16, 12, 13, 14, 11, 0, 2]],
  ['tiles-save-1', [4, 5, 6, 8, 3, 0, 7, 2, 1]],
])('opens %s on the same board', (name, cells) => {
  expect(loadPuzzle(fixture(name)).state).toMatchObject({ moveCount: 2, cells });
});
