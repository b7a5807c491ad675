import { expect, it } from 'vitest';
import * as discs from './index';
import { codeOf } from './testing/oracles';

const { enigma, solved } = discs;
const from = { x: 70, y: 40 };
const to = { x: 110, y: 40 };
const seed = 1;

const refusal = (cause) =>
  expect.objectContaining({ code: 'invalid-option', message: expect.stringMatching(cause) });

it.each([
  ['buildTables', 'maxMemoryMb', discs.buildTables],
  ['startBuildTables', 'maxWork', discs.startBuildTables],
  ['solve', 'optimal', (options) => discs.solve(solved, options)],
  ['startSolve', 'tables', (options) => discs.startSolve(solved, options)],
  ['createGeometry', 'frameWidth', discs.createGeometry],
  ['frameColours', 'level', discs.frameColours],
  ['readDrag', 'minLength', (options) => discs.readDrag(from, to, options)],
  ['isSolved', 'level', (options) => discs.isSolved(solved, options)],
  ['stickerColours', 'level', (options) => discs.stickerColours(solved, options)],
  [
    'stateFromColours',
    'level',
    (options) => discs.stateFromColours(discs.getLevel().colours, options),
  ],
  ['randomState', 'seed', discs.randomState],
  ['scrambleTurns', 'level', (options) => discs.scrambleTurns(3, options)],
  ['enigma.setup', 'scramble', enigma.setup],
])('%s refuses a slip for %s, and options that are no object', (_, name, call) => {
  expect(() => call({ [`${name}x`]: 1 })).toThrow(refusal(`Did you mean ${name}\\?`));
  for (const options of [null, 64, []]) expect(() => call(options)).toThrow(refusal('an object'));
});

it.each([
  [
    'a reading without an angle',
    /previous/,
    () => discs.readDrag(from, to, { previous: { degrees: Number.NaN } }),
  ],
  ['a level in place of options', /not a level/, () => discs.isSolved(solved, discs.levels[0])],
])('refuses %s', (_, cause, call) => {
  expect(call).toThrow(refusal(cause));
});

const turnsOf = (count) => new Array(count).fill(discs.allTurns[0]);
const position = discs.formatPosition(solved);

it.each([
  ['turns in a text', 100_000, 'too-large', (count) => discs.parseTurns('U'.repeat(count))],
  ['turns in a list', 100_000, 'too-large', (count) => discs.invertTurns(turnsOf(count))],
  ['characters of a sequence', 1e6, 'too-large', (count) => discs.parseTurns('U'.padEnd(count))],
  [
    'characters of a position',
    1000,
    'too-large',
    (count) => discs.parsePosition(position.padEnd(count)),
  ],
  ['turns of a scramble', 1000, 'invalid-option', (count) => discs.scrambleTurns(count, { seed })],
  [
    'the width of the frame',
    30,
    'invalid-option',
    (frameWidth) => discs.createGeometry({ frameWidth }),
  ],
])('limits %s to %i', (_, limit, code, call) => {
  expect([limit, limit + 1].map((size) => codeOf(() => call(size)))).toEqual([undefined, code]);
});

it('takes 32 to 400 MB for tables', () => {
  const budget = (maxMemoryMb) => discs.buildTables({ maxMemoryMb, maxWork: 0 }).tables.maxMemoryMb;
  expect([32, 401, Infinity].map(budget)).toEqual([32, 400, 400]);
  expect(codeOf(() => budget(31.9))).toBe('invalid-option');
});
