import { expect, it } from 'vitest';
import {
  createCommandLog,
  createLog,
  createRandom,
  createSession,
  loadSession,
  replay,
  shuffle,
} from '.';
import { codeOf, typing } from './testing/typing';

const adder = (options = {}) => createLog({ initial: 0, apply: (sum, n) => sum + n, ...options });
const options = { start: '' };
const agreeable = { ...typing, check: () => true };

it.each([
  ['a check that is no function', () => adder({ check: true })],
  ['a combine that is no function', () => adder({ combine: 'sum' })],
  ['a group with no body', () => adder().group({ label: 'Paste' })],
  ['null for the options of a command log', () => createCommandLog(null)],
  ['null for the settings of a session', () => createSession(typing, options, null)],
  [
    'null for the options of loading',
    () => loadSession(typing, createSession(typing, options).save(), null),
  ],
  ['a shuffle of no list', () => shuffle(createRandom(1), null)],
  ['a check that answers with text', () => adder({ check: () => 'No.' }).play(1)],
  ['a game that answers true', () => createSession(agreeable, options).play('a')],
  ['a replay of a game that answers true', () => replay(agreeable, options, ['a'])],
])('names the fault in %s', (_what, action) => {
  expect(codeOf(action)).toBe('invalid-option');
});

it('stays usable after a check that answers wrongly', () => {
  const log = adder({ check: (_sum, n) => (n === 1 ? true : undefined) });
  expect(() => log.play(1)).toThrow(/check must return \{ code, message \}/);
  log.play(2);
  expect(log.moves()).toEqual([2]);
});
