import { readFileSync } from 'node:fs';
import { createSession, loadSession } from '@parlour/undo-log';
import { describe, expect, it } from 'vitest';
import {
  applyTurns,
  enigma,
  formatPosition,
  invertTurns,
  isSolved,
  levels,
  randomState,
  scrambleTurns,
  simplifyTurns,
  solved,
  stateFromPieces,
  stickerColours,
} from '../index';
import { codeOf } from '../testing/oracles';

describe('a scramble', () => {
  it.each(levels)('of $id neither cancels nor ends solved', (level) => {
    for (let count = 1; count <= 20; count++) {
      const turns = scrambleTurns(count, { seed: count, level });
      expect(simplifyTurns(turns)).toHaveLength(count);
      expect(isSolved(applyTurns(solved, turns), { level })).toBe(false);
    }
  });

  it('to a random position reaches the unsolved ones equally often', () => {
    const counts = new Array(11).fill(0);
    for (let seed = 0; seed < 2000; seed++) {
      counts[stateFromPieces(randomState({ seed, level: 'spark' })).bones.indexOf(2)]++;
    }
    expect(counts[2]).toBe(0);
    for (const count of counts.toSpliced(2, 1)) expect(Math.abs(count - 200)).toBeLessThan(50);
  });

  it('is refused for a puzzle of one colour', () => {
    const options = { seed: 1, level: { colours: new Array(52).fill(3) } };
    expect(codeOf(() => randomState(options))).toBe('invalid-level');
    expect(codeOf(() => scrambleTurns(3, options))).toBe('invalid-level');
  });
});

it('is won by undoing the scramble, and is then over', () => {
  const session = createSession(enigma, { level: 'turnstile', seed: 'a', scramble: 6 });
  expect(session.play({ type: 'turn', disc: 'U', clicks: 4 })).toMatchObject({
    code: 'invalid-move',
  });
  expect(session.play(null)).toMatchObject({ code: 'invalid-move' });
  for (const turn of invertTurns(session.state.scramble)) expect(session.play(turn).ok).toBe(true);
  expect(session.outcome).toEqual({ status: 'won' });
  expect(session.state.moveCount).toBe(6);
  expect(enigma.moves(session.state)).toEqual([]);
  expect(session.play(session.state.scramble[0])).toMatchObject({ code: 'game-over' });
});

it('starts from a position, its text or its colours', () => {
  const level = 'compass';
  const position = randomState({ seed: 3, level });
  const colours = stickerColours(position, { level });
  for (const start of [
    { position },
    { position: formatPosition(position) },
    { colours },
    { seed: 3 },
  ]) {
    expect(stickerColours(enigma.setup({ level, ...start }))).toEqual(colours);
  }
});

it('keeps the level of a position that comes from a game, unless given another', () => {
  const position = enigma.setup({ level: 'crown', seed: 1 });
  expect(enigma.setup({ position }).level.id).toBe('crown');
  expect(enigma.setup({ position, level: 'poles' }).level.id).toBe('poles');
});

it.each([{}, undefined, { seed: 1, scramble: 0 }, { seed: 1, scramble: 3, turns: 'U' }])(
  'refuses the options %j',
  (options) => {
    expect(codeOf(() => enigma.setup(options))).toBe('invalid-option');
  },
);

it.each(['scrambled', 'random'])('opens the stored %s game', (name) => {
  const save = readFileSync(new URL(`../../fixtures/${name}-1.save.json`, import.meta.url), 'utf8');
  expect(loadSession(enigma, save).outcome).toEqual({ status: 'won' });
});
