// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut, levels, parseTurns, partlyScrambled, startGame, stickerColours } from '../game';
import { draftStore, levelWith } from '../paint/draft';
import { texts } from '../text/texts';
import { formatLink, parseLink } from './link';
import { addWin } from './results';
import { resultsStore, settingsStore } from './stores';

const fixture = (name) => readFileSync(join(import.meta.dirname, `fixtures/${name}.json`), 'utf8');
const custom = { colours: levels[3].colours.map((colour) => colour * 2) };

it('opens what version 1 stored', () => {
  expect(settingsStore.parse(fixture('settings-1'))).toEqual({
    symbols: false,
    level: 'turnstile',
    scramble: 'random',
    showScramble: true,
  });
  expect(resultsStore.parse(fixture('results-1'))).toEqual([
    { level: 'crown', scramble: 4, solved: 2, moves: 3, ms: 8200 },
  ]);
  expect(draftStore.parse(fixture('paint-1')).now.slice(0, 2)).toEqual([3, -1]);
});

it('keeps the fewest moves and the best time apart, for each level and scramble', () => {
  const wins = [
    { level: 'crown', scramble: 4, moves: 9, ms: 100 },
    { level: 'crown', scramble: 'random', moves: 1, ms: 1 },
    { level: 'crown', scramble: 4, moves: 5, ms: 300 },
  ];
  expect(wins.reduce(addWin, [])).toEqual([
    { ...wins[1], solved: 1 },
    { ...wins[2], ms: 100, solved: 2 },
  ]);
});

it('links to the same picture, at every level and in any colouring', () => {
  for (const level of [...levels.map(({ id }) => id), custom]) {
    const { state } = startGame({ level, seed: 1 });
    const opened = startGame(parseLink(new URLSearchParams(`${formatLink(state)}`))).state;
    expect([opened.level, stickerColours(opened)]).toEqual([state.level, stickerColours(state)]);
  }
});

it('gives a game or a coded error for any link', () => {
  const good = formatLink(startGame({ seed: 1 }).state).get('position');
  const text = fc.oneof(fc.string(), fc.constantFrom(good, '__proto__', 'Crown', '1.2.x'));
  fc.assert(
    fc.property(
      fc.record({ position: text, level: text, goal: text }, { requiredKeys: ['position'] }),
      (query) => {
        let name;
        try {
          name = startGame(parseLink(new URLSearchParams(query))).game.id;
        } catch (error) {
          name = error.name;
        }
        expect(['enigma', 'ParlourError']).toContain(name);
      },
    ),
  );
});

it('lays a solution out ahead of the cursor', () => {
  const session = startGame({ turns: 'U D2' });
  layOut(session, parseTurns("D2' U'"));
  expect(session).toMatchObject({ position: 0, length: 2, outcome: undefined });
  session.seek(2);
  expect(session.outcome.status).toBe('won');
});

it('shows a scramble from the goal to the start', () => {
  const { state } = startGame({ level: 'mosaic', scramble: 5, seed: 1 });
  expect([partlyScrambled(state, 0), partlyScrambled(state, 5)]).toEqual([
    state.level.colours,
    stickerColours(state),
  ]);
});

it('knows a level by its painted colours', () => {
  expect([levelWith(levels[3].colours), levelWith(custom.colours)]).toEqual([levels[3].id, custom]);
});

it('puts long numbers of positions into words', () => {
  expect(texts.en.positions(6_286_896_000, 'en')).toBe('6.3 billion positions');
  expect(texts.de.positions(levels.at(-1).positions, 'de')).toBe('1,4 Trillionen Stellungen');
});
