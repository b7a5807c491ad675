import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPatience, formatMove, parseMove, variants } from '../../index';
import { pileTexts, returnsOrRefuses } from '../testing/positions';

const freecell = createPatience(variants.freecell);
const board = readFileSync(new URL('../../../fixtures/freecell.board', import.meta.url), 'utf8');
const read = (text) => pileTexts(freecell.setup({ board: text }));

describe('board text', () => {
  it('gives foundations, cells and columns', () => {
    expect(read(board)).toMatchObject({
      f3: 'AD 2D 3D 4D 5D 6D 7D 8D',
      r0: '',
      r1: 'KS',
      r3: '9D',
      t1: '',
      t2: 'KH QS JD',
    });
  });

  it.each([
    ['lower case', board.toLowerCase()],
    ['a byte-order mark and CRLF', `\uFEFF${board.replaceAll('\n', '\r\n')}`],
    ['tabs', board.replaceAll(' ', '\t')],
    ['10 for T', board.replaceAll('T', '10')],
    ['suit symbols', board.replaceAll('H', '♥').replaceAll('D', '♦').replaceAll('S', '♠\uFE0F')],
    ['blank lines between', `\n${board.replaceAll('\n', '\n\n')}`],
    ['a blank line for an empty column', board.replace(/^: ?/gm, '')],
    ['short labels', board.replace('Foundations', 'Founds').replace('Freecells', 'FC')],
    ['spaced dashes', board.replace('H-9 C-T', 'H – 9 C -T')],
    ['a symbol after an empty cell', board.replace('9D', '9♦')],
    ['comments', `# saved: today\n${board}`],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(board));
  });

  it.each([
    [board.replace(': TD', ':'), 'missing-card', 'The board lacks TD.'],
    [
      board.replace(': TD', ': KC'),
      'extra-card',
      'Line 8: the board has more of KC than the pack. The board lacks TD.',
    ],
    [board.replace(': TD', ': TX'), 'invalid-board', 'Line 8: "TX" is not a card.'],
    [board.replace('H-9', 'zzz'), 'invalid-board', 'Line 1: "zzz" is not a foundation'],
    [board.replace('9D', '9D TD'), 'invalid-board', 'Line 2: this game has 4 cells.'],
    [`${board}: AC`, 'invalid-board', 'Line 11: this game has only 8 columns.'],
    [`${board}Stock: AC`, 'invalid-board', 'no pile called "stock"'],
    [`${board}t0: AC`, 'invalid-board', 't0 was already given on line 11'],
    ['f0: AC 3C', 'invalid-board', 'f0 cannot hold AC 3C'],
    [' '.repeat(100_001), 'too-large', 'the limit is 100000'],
  ])('names fault %#', (text, code, message) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(message) }),
    );
  });

  it('reads a stock, a waste, a reserve and a base rank', () => {
    const text = 'Base: Q\nFoundations: C-J S-J H-J D-7\nStock: 8D\nWaste: 9D\nReserve: <TD> JD';
    const piles = pileTexts(createPatience(variants.canfield).setup({ board: text }));
    expect(piles).toMatchObject({
      f3: 'QD KD AD 2D 3D 4D 5D 6D 7D',
      stock: '<8D>',
      waste: '9D',
      t0: 'JD',
      t1: 'TD',
    });
  });

  it('gives a position or a coded error for any edit, in any game', () => {
    const games = Object.values(variants).map(createPatience);
    const pieces = fc.constantFrom(
      ...':-<>\n 0#',
      'Base: ',
      '\nStock:',
      '\nf0:',
      '\n__proto__:',
      'AS',
      'H-K',
    );
    const edits = fc.array(fc.tuple(fc.nat(board.length), fc.nat(6), pieces), { maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(...games), edits, (game, changes) => {
        const text = changes.reduce(
          (old, [at, cut, piece]) => old.slice(0, at) + piece + old.slice(at + cut),
          board,
        );
        return returnsOrRefuses(() => game.moves(game.setup({ board: text })));
      }),
      { numRuns: 500 },
    );
  });
});

describe('move text', () => {
  it.each([
    [' T0 > t4 * 2\n', 't0>t4*2'],
    ['waste->f0*1', 'waste>f0'],
    ['DEAL', 'deal'],
  ])('reads %j', (text, tidy) => {
    expect(formatMove(parseMove(text))).toBe(tidy);
  });

  it.each(['', 't0', 't0>t1*0', 't0>t1>t2', 'x>y'])('refuses %j', (text) => {
    expect(() => parseMove(text)).toThrow(expect.objectContaining({ code: 'invalid-move' }));
  });

  it('gives a move or a coded error for anything', () => {
    const near = fc.string({ unit: fc.constantFrom('t0', 'f1', '>', '*', '2', ' ', 'deal') });
    fc.assert(
      fc.property(fc.oneof(near, fc.anything()), (text) => returnsOrRefuses(() => parseMove(text))),
    );
  });
});
