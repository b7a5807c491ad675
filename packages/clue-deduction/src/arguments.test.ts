import { expect, it } from 'vitest';
import * as clue from './index';

const { classicDeck, seatPlayers } = clue;
const evidence = clue.parseLog('players: Ann, Bob, Cy');
const fact = { card: 'Plum', holder: 'Bob', held: true };

it.each([
  ['deduce with null options', 'invalid-option', () => clue.deduce(evidence, null)],
  ['deduce with a bare limit', 'invalid-option', () => clue.deduce(evidence, 1000)],
  ['explain with null options', 'invalid-option', () => clue.explain(evidence, fact, null)],
  [
    'rooms that are no list',
    'invalid-option',
    () => clue.advise(evidence, { player: 'Ann', rooms: 0 }),
  ],
  ['evidence for a notebook', 'invalid-option', () => clue.markNotebook(evidence, fact)],
  ['no notebook', 'invalid-option', () => clue.markNotebook(undefined, fact)],
  ['no mark', 'invalid-evidence', () => clue.markNotebook(clue.createNotebook(evidence))],
  ['the name of a deck', 'invalid-evidence', () => seatPlayers('classic', ['Ann'])],
  [
    'a category without cards',
    'invalid-evidence',
    () => seatPlayers({ categories: [null] }, ['Ann']),
  ],
  ['names as one text', 'invalid-evidence', () => seatPlayers(classicDeck, 'Ann, Bob')],
  ['21 seats', 'too-large', () => seatPlayers(classicDeck, Array(21).fill('Ann'))],
])('refuses %s with %s', (_, code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
