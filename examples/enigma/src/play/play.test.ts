// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut, levels, parseTurns, partlyScrambled, startGame, stickerColours } from '../game';
import { draftStore, levelWith } from '../paint/draft';
import { texts } from '../text/texts';
import { autosave } from './current-game';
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
  expect(draftStore.parse(fixture('paint-1'))).toEqual({
    now: new Array(52).fill(-1).fill(3, 0, 1),
    goal: new Array(52).fill(0).fill(1, 0, 3),
  });
});

it('opens a stored game with its time and notes', () => {
  autosave.importGame(fixture('game-1'));
  const { session, notes } = autosave.get();
  expect(notes).toEqual({ helped: true, scrambleShown: true, counted: false });
  expect(autosave.clock.elapsed()).toBe(8200);
  expect(session).toMatchObject({ position: 1, length: 4 });
  session.seek(4);
  expect(session.outcome).toEqual({ status: 'won' });
});

it('opens stored links', () => {
  const opened = JSON.parse(fixture('links-1')).map(
    (query) => startGame(parseLink(new URLSearchParams(query))).state,
  );
  const { stones, twists, bones } = startGame({ turns: "U D2' U3" }).state;
  expect(opened).toMatchObject([
    { stones, twists, bones, level: { id: 'enigma' } },
    { stones, twists, bones, level: { id: 'crown' } },
    { stones, twists, bones, level: custom },
  ]);
});

it('refuses a link that has lost a colour', () => {
  const query = JSON.parse(fixture('links-1'))[2].replace('.0.', '..');
  expect(() => startGame(parseLink(new URLSearchParams(query)))).toThrow('needs a colour number');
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

it('gives a game or a coded error for a damaged link', () => {
  const insert = fc.oneof(fc.string(), fc.constantFrom('', '__proto__', '%', '%00', '&level='));
  const edits = fc.array(fc.tuple(fc.nat(170), fc.nat(6), insert), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...JSON.parse(fixture('links-1'))), edits, (query, changes) => {
      const letters = [...query];
      for (const change of changes) letters.splice(...change);
      const options = parseLink(new URLSearchParams(letters.join('')));
      fc.pre(options !== undefined);
      let name;
      try {
        name = startGame(options).game.id;
      } catch (error) {
        name = error.name;
      }
      expect(['enigma', 'ParlourError']).toContain(name);
    }),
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
