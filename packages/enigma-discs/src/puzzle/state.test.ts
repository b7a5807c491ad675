import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  allTurns,
  applyTurns,
  composeStates,
  cyclesOf,
  formatPosition,
  invertState,
  invertTurns,
  isSolved,
  orderOf,
  parsePosition,
  parseTurns,
  solved,
  stateFromPieces,
  stickerColours,
  toKPattern,
  toKPuzzle,
} from '../index';
import { anyState, anyTurns, codeOf, groupOrder, layers, numbered } from '../testing/oracles';

const after = (text) => applyTurns(solved, parseTurns(text));

it('generates a group of 10! × 11! × 3^9 / 2 elements', () => {
  const generators = ['U', 'D'].map((text) => stickerColours(after(text), { level: numbered }));
  expect(groupOrder(generators)).toBe((3_628_800n * 39_916_800n * 3n ** 9n) / 2n);
});

it('has the known numbers of positions at small depths', () => {
  const sizes = (found) => found.map((layer) => layer.length);
  const clicks = allTurns.filter((turn) => Math.abs(turn.clicks) === 1);
  expect(sizes(layers('enigma', 5))).toEqual([1, 10, 50, 250, 1250, 6250]);
  expect(sizes(layers('enigma', 7, clicks))).toEqual([1, 4, 12, 34, 96, 272, 770, 2180]);
}, 60_000);

it('composes and inverts states as their turns do', () => {
  fc.assert(
    fc.property(anyState, anyTurns, (state, turns) => {
      expect(composeStates(state, applyTurns(solved, turns))).toEqual(applyTurns(state, turns));
      expect(invertState(applyTurns(solved, turns))).toEqual(
        applyTurns(solved, invertTurns(turns)),
      );
    }),
  );
});

it('gives the order that repeating the turns shows', () => {
  expect(orderOf(after('U D'))).toBe(297);
  const repeats = (state) => {
    let count = 1;
    for (let power = state; !isSolved(power); count++) power = composeStates(power, state);
    return count;
  };
  fc.assert(
    fc.property(anyState, (state) => orderOf(state) === repeats(state)),
    { numRuns: 20 },
  );
});

it('lists cycles in the direction in which the pieces went', () => {
  expect(cyclesOf(after('U'))).toEqual([
    { kind: 'stone', places: [0, 1, 2, 3, 4, 5], twist: 0 },
    { kind: 'bone', places: [0, 1, 2, 3, 4, 5], twist: 0 },
  ]);
  expect(cyclesOf({ ...solved, twists: solved.twists.with(0, 1).with(3, 2) })).toEqual([
    { kind: 'stone', places: [0], twist: 1 },
    { kind: 'stone', places: [3], twist: 2 },
  ]);
});

it.each([
  ['duplicate-piece', { stones: solved.stones.with(0, 1) }],
  ['duplicate-piece', { bones: solved.bones.with(10, 1) }],
  ['twisted-stone', { twists: solved.twists.with(4, 2) }],
  ['wrong-parity', { bones: solved.bones.with(0, 1).with(1, 0) }],
  ['invalid-state', { bones: solved.stones }],
  ['invalid-state', { twists: solved.twists.with(0, 3) }],
  ['invalid-state', { stones: new Array(10) }],
])('refuses pieces with %s', (code, change) => {
  expect(codeOf(() => stateFromPieces({ ...solved, ...change }))).toBe(code);
});

it('writes positions as text, and opens the stored one', () => {
  fc.assert(
    fc.property(
      anyState,
      (state) => void expect(parsePosition(formatPosition(state))).toEqual(state),
    ),
  );
  const stored = readFileSync(new URL('../../fixtures/position-1.txt', import.meta.url), 'utf8');
  expect(parsePosition(stored)).toEqual(after("U D2' U3"));
  expect(parsePosition(`\uFEFF ${stored.toUpperCase().replaceAll('-', ' – ')}`)).toEqual(
    after("U D2' U3"),
  );
  expect(codeOf(() => parsePosition('e2-0'))).toBe('position-newer');
});

it('reads a damaged position or refuses it with a code', () => {
  const codes = [
    undefined,
    'invalid-position',
    'position-newer',
    'duplicate-piece',
    'twisted-stone',
  ];
  fc.assert(
    fc.property(anyState, fc.nat(35), fc.constantFrom(...'0129az- ', ''), (state, at, letter) => {
      const text = [...formatPosition(state)].with(at, letter).join('');
      expect(codes).toContain(codeOf(() => parsePosition(text)));
    }),
  );
});

it('exports moves that act on patterns as cubing.js applies them', () => {
  const before = toKPattern(after('U D2 U')).STONES;
  const { permutation, orientationDelta } = toKPuzzle().moves.D.STONES;
  expect(toKPattern(after('U D2 U D')).STONES).toEqual({
    pieces: permutation.map((from) => before.pieces[from]),
    orientation: permutation.map((from, n) => (before.orientation[from] + orientationDelta[n]) % 3),
  });
});
