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
const session = () => createSession(typing, options);
const command = { do() {}, undo() {} };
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
  ['a check that answers false', () => adder({ check: () => false }).play(1)],
  ['a check that answers later', () => adder({ check: async () => undefined }).play(1)],
  ['a question to a game that answers true', () => createSession(agreeable, options).check('a')],
  ['text for a flag of saving', () => session().save({ withState: 'yes' })],
  ['text for a flag of loading', () => loadSession(typing, session().save(), { trustState: 'no' })],
  ['a game that answers true', () => createSession(agreeable, options).play('a')],
  ['a replay of a game that answers true', () => replay(agreeable, options, ['a'])],
])('names the fault in %s', (_what, action) => {
  expect(codeOf(action)).toBe('invalid-option');
});

it.each([
  ['limit', () => adder({ limt: 5 })],
  ['label', () => adder().play(1, { lable: 'Add' })],
  ['label', () => adder().begin({ lable: 'Add' })],
  ['merge', () => adder().group(() => {}, { marge: true })],
  ['branches', () => createCommandLog({ branch: false })],
  ['label', () => createCommandLog().execute(command, { lable: 'Slide' })],
  ['label', () => createCommandLog().record(command, { lable: 'Slide' })],
  ['undo', () => createSession(typing, options, { unod: false })],
  ['player', () => session().play('a', { playr: 'Ann' })],
  ['player', () => session().check('a', { playr: 'Ann' })],
  ['withState', () => session().save({ withstate: true })],
  ['maxMoves', () => loadSession(typing, session().save(), { maxMove: 5 })],
])('refuses a slip for the option %s', (name, action) => {
  expect(action).toThrow(`Did you mean ${name}?`);
});

it.each(['do', 'undo'])('refuses a command whose %s is async, before it runs', (method) => {
  const ran = [];
  const log = createCommandLog();
  const late = { do: () => ran.push('do'), undo() {}, [method]: async () => ran.push(method) };
  expect(codeOf(() => log.execute(late))).toBe('invalid-command');
  expect([ran, log.length]).toEqual([[], 0]);
});

it('refuses to replay what is no game', () => {
  expect(codeOf(() => replay({}, options, []))).toBe('invalid-game');
});

it('stays usable after a check that answers wrongly', () => {
  const log = adder({ check: (_sum, n) => (n === 1 ? true : undefined) });
  expect(() => log.play(1)).toThrow(/check must return \{ code, message \}/);
  log.play(2);
  expect(log.moves()).toEqual([2]);
});
