import { expect, it } from 'vitest';
import * as clue from './index';

const { classicDeck, seatPlayers } = clue;
const evidence = clue.parseLog('players: Ann, Bob, Cy');
const fact = { card: 'Plum', holder: 'Bob', held: true };

const state = clue.clue.setup({ seed: 1 });
const asking = { player: 'Ann', maxWrok: 1 };

it.each([
  ['deduce', () => clue.deduce(evidence, { maxWrok: 1 })],
  ['startDeduce', () => clue.startDeduce(evidence, { maxWrok: 1 })],
  ['explain', () => clue.explain(evidence, fact, { maxWrok: 1 })],
  ['startExplain', () => clue.startExplain(evidence, fact, { maxWrok: 1 })],
  ['advise', () => clue.advise(evidence, asking)],
  ['startAdvise', () => clue.startAdvise(evidence, asking)],
  [
    'adviseShow',
    () => clue.adviseShow(evidence, { ...asking, to: 'Bob', cards: ['Plum', 'Rope', 'Hall'] }),
  ],
  ['seatPlayers', () => seatPlayers(classicDeck, ['Ann'], { faceup: [] })],
  ['setup', () => clue.clue.setup({ seed: 1, anyroom: true })],
  ['chooseMove', () => clue.chooseMove(clue.clue.view(state, 'Plum'), { level: 'dull', sead: 1 })],
])('%s refuses a misspelt option', (_, call) => {
  expect(call).toThrow(
    expect.objectContaining({
      code: 'invalid-option',
      message: expect.stringContaining('Did you mean'),
    }),
  );
});

it('takes evidence, events and cells that carry fields of their own', () => {
  const event = { type: 'reveal', player: 'Bob', card: 'Plum', turn: 3 };
  const players = evidence.players.map((player) => ({ ...player, colour: 'red' }));
  const tagged = { ...evidence, id: 'mine', tags: [], players, events: [event] };
  expect(clue.deduce(tagged).marks.Plum.Bob).toBe('yes');
  expect(clue.explain(tagged, fact).status).toBe('certain');
  expect(clue.advise(tagged, { player: 'Ann', rooms: ['Hall'], samples: 20 })).toHaveLength(36);
  expect(clue.formatLog(tagged)).toContain('Bob reveals Plum');
});

it.each([
  [
    'a count for the face-up cards',
    'invalid-option',
    () => seatPlayers(classicDeck, ['Ann'], { faceUp: 2 }),
  ],
  ['deduce with null options', 'invalid-option', () => clue.deduce(evidence, null)],
  ['deduce with a bare limit', 'invalid-option', () => clue.deduce(evidence, 1000)],
  ['explain with null options', 'invalid-option', () => clue.explain(evidence, fact, null)],
  [
    'rooms that are no list',
    'invalid-option',
    () => clue.advise(evidence, { player: 'Ann', rooms: 0 }),
  ],
  ['evidence for a notebook', 'invalid-option', () => clue.markNotebook(evidence, fact)],
  ['a route on no table', 'invalid-view', () => clue.routeTo(undefined, { x: 0, y: 0 })],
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
