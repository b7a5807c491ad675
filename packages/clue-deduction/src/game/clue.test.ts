import { readFileSync } from 'node:fs';
import { createSession, loadSession } from '@parlour/undo-log';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classicDeck } from '../deduction/decks';
import { categoriesOf } from './board';
import { classicBoard } from './classic-board';
import { clue } from './clue';
import { play, randomGame, rolled, staged } from './testing/play';

const theory = (type, suspect, weapon, room) => ({ type, suspect, weapon, room });
const [roll, passage, pass, end] = ['roll', 'passage', 'pass', 'end'].map((type) => ({ type }));
const wrong = theory('accuse', 'Plum', 'Rope', 'Hall');
const inKitchen = play(staged({ Scarlet: { room: 'Study' } }), passage);
const asked = play(inKitchen, theory('suggest', 'Plum', 'Rope', 'Kitchen'));

describe('setup', () => {
  it('deals the classic deck once, in the order of play', () => {
    const { players, hands, envelope } = clue.setup({
      seed: 'x',
      players: ['Plum', 'Scarlet', 'Green', 'White'],
    });
    expect(categoriesOf(classicBoard)).toEqual(classicDeck.categories);
    expect(players).toEqual(['Scarlet', 'White', 'Green', 'Plum']);
    expect(players.map((name) => hands[name].length)).toEqual([5, 5, 4, 4]);
    expect([...Object.values(hands).flat(), ...Object.values(envelope)].sort()).toEqual(
      classicDeck.categories.flatMap(({ cards }) => cards).sort(),
    );
  });

  it('rolls the same dice however the cards were dealt', () => {
    const dice = (players) =>
      [1, 2, 3, 4].map((seed) => play(clue.setup({ seed, players, dice: 2 }), roll).dice);
    expect(dice(['Scarlet', 'Green', 'Plum'])).toEqual(dice(undefined));
    expect(new Set(dice(undefined).flat()).size).toBeGreaterThan(2);
  });

  const withStudy = (changes) => ({
    ...classicBoard,
    rooms: classicBoard.rooms.with(0, { ...classicBoard.rooms[0], ...changes }),
  });
  it.each([
    [{ seed: undefined }, 'invalid-seed'],
    [{ players: ['Plum', 'Green'] }, 'invalid-option'],
    [{ players: ['Plum', 'Green', 'Plum'] }, 'invalid-option'],
    [{ players: ['Plum', 'Green', 'Scarlett'] }, 'unknown-name'],
    [{ dice: 3 }, 'invalid-option'],
    [{ exactRolls: true }, 'invalid-option'],
    [{ board: { ...classicBoard, formatVersion: 2 } }, 'board-newer'],
    [{ board: { ...classicBoard, formatVersion: undefined } }, 'invalid-board'],
    [{ board: { ...classicBoard, weapons: ['Hall'] } }, 'invalid-board'],
    [{ board: { ...classicBoard, rooms: [null, null] } }, 'invalid-board'],
    [{ board: withStudy({ passage: 'Attic' }) }, 'invalid-board'],
    [
      { board: withStudy({ doors: [{ inside: { x: 0, y: 0 }, outside: { x: 6, y: 4 } }] }) },
      'invalid-board',
    ],
    [
      {
        board: {
          ...classicBoard,
          suspects: classicBoard.suspects.with(0, { name: 'Rose', start: { x: 6, y: 4 } }),
        },
      },
      'invalid-board',
    ],
  ])('refuses bad options (%#)', (options, code) => {
    expect(() => clue.setup({ seed: 1, ...options })).toThrow(expect.objectContaining({ code }));
  });
});

describe('a turn', () => {
  it('brings the suspect and the weapon to the room, and asks the others in order', () => {
    expect(asked).toMatchObject({
      tokens: { Plum: { room: 'Kitchen' } },
      weapons: { Rope: 'Kitchen' },
    });
    expect([clue.toMove(asked), clue.moves(asked)]).toEqual(['Green', [pass]]);
    expect(clue.moves(play(asked, pass))).toEqual(
      ['Plum', 'Kitchen'].map((card) => ({ type: 'show', card })),
    );
    expect(play(asked, pass, { type: 'show', card: 'Plum' })).toMatchObject({
      phase: 'end',
      turn: 'Scarlet',
    });
  });

  it('lets a player who was brought to a room suggest there, on that turn only', () => {
    const stay = theory('suggest', 'White', 'Rope', 'Kitchen');
    const round = (state) => play(rolled(state, 1), clue.moves(rolled(state, 1))[0], end);
    const plumsTurn = round(play(asked, pass, { type: 'show', card: 'Plum' }, end));
    const later = round(round(play(plumsTurn, stay, pass, pass, end)));
    expect([later.turn, clue.check(later, stay).code]).toEqual(['Plum', 'cannot-suggest']);
  });

  it('lets a player who is walled in end the turn, or take a passage', () => {
    const state = staged({ Scarlet: { room: 'Study' }, White: { x: 6, y: 4 } });
    expect(clue.moves(state).filter(({ type }) => type !== 'accuse')).toEqual([passage, end]);
    expect(clue.check(state, roll).code).toBe('walled-in');
  });

  it('lets a player end the turn if an exact roll cannot be used', () => {
    const state = staged({ Green: { x: 16, y: 2 }, White: { x: 15, y: 1 } }, { exactRoll: true });
    expect(clue.check(rolled(state, 1), end).code).toBe('must-move');
    expect(play(rolled(state, 2), end).turn).toBe('Green');
  });

  it.each([
    [staged(), { type: 'fly' }, 'invalid-move'],
    [staged(), theory('accuse', 'Rope', 'Plum', 'Hall'), 'invalid-move'],
    [staged(), end, 'must-move'],
    [staged(), passage, 'no-passage'],
    [staged(), pass, 'wrong-phase'],
    [staged({}, { anyRoom: true }), roll, 'wrong-phase'],
    [rolled(staged({ Scarlet: { room: 'Study' } }), 6), passage, 'wrong-phase'],
    [
      rolled(staged({ Scarlet: { room: 'Hall' } }), 6),
      { type: 'walk', to: { room: 'Hall' } },
      'unreachable',
    ],
    [inKitchen, theory('suggest', 'Plum', 'Rope', 'Hall'), 'wrong-room'],
    [asked, wrong, 'wrong-phase'],
    [asked, { type: 'show', card: 'Knife' }, 'not-suggested'],
    [asked, { type: 'show', card: 'Rope' }, 'not-held'],
    [play(asked, pass), pass, 'must-show'],
  ])('refuses a move with its reason (%#)', (state, move, code) => {
    expect(clue.check(state, move)?.code).toBe(code);
  });
});

describe('accusing', () => {
  it('wins when it is right', () => {
    const state = play(staged(), theory('accuse', 'White', 'Rope', 'Hall'));
    expect(clue.outcome(state)).toEqual({ status: 'won', winners: ['Scarlet'] });
    expect([clue.toMove(state), clue.moves(state), clue.check(state, roll).code]).toEqual([
      undefined,
      [],
      'game-over',
    ]);
  });

  it('puts a wrong accuser out and off the corridor, but they still answer', () => {
    const out = play(staged({}, { anyRoom: true }), wrong);
    expect(out).toMatchObject({
      out: ['Scarlet'],
      turn: 'Green',
      tokens: { Scarlet: { room: 'Hall' } },
    });
    const state = play(out, theory('suggest', 'White', 'Rope', 'Study'), pass);
    expect(clue.toMove(state)).toBe('Scarlet');
    expect(play(state, { type: 'show', card: 'Study' }, end, end).turn).toBe('Green');
  });

  it('is lost only when nobody is left', () => {
    expect(clue.outcome(play(staged(), wrong, wrong))).toBeUndefined();
    expect(clue.outcome(play(staged(), wrong, wrong, wrong))).toEqual({
      status: 'lost',
      winners: [],
    });
  });
});

describe('the contract', () => {
  it('lists just the moves that it allows, survives junk and never changes a state', () => {
    const candidates = new Map();
    const states = [...randomGame({ seed: 1, dice: 2 }, 1, 150)];
    const before = JSON.stringify(states.at(50));
    for (const move of states.flatMap(clue.moves)) candidates.set(JSON.stringify(move), move);
    for (const state of states.slice(0, 60)) {
      const allowed = [...candidates]
        .filter(([, move]) => !clue.check(state, move))
        .map(([text]) => text);
      expect(allowed.sort()).toEqual(
        clue
          .moves(state)
          .map((move) => JSON.stringify(move))
          .sort(),
      );
    }
    const junk = fc.oneof(
      fc.anything(),
      fc.record({
        type: fc.constantFrom('walk', 'show', 'suggest'),
        to: fc.anything(),
        card: fc.anything(),
      }),
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...states),
        junk,
        (state, move) => clue.check(state, move) !== undefined,
      ),
    );
    expect(JSON.stringify(states.at(50))).toBe(before);
  });

  it('refuses a move out of turn', () => {
    expect(createSession(clue, { seed: 1 }).play(roll, { player: 'Plum' }).code).toBe(
      'out-of-turn',
    );
  });

  it('opens a save of version 1, and one with a board of version 1', () => {
    const open = (name) =>
      loadSession(clue, readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8'));
    expect(open('save-v1.json').outcome).toEqual({ status: 'won', winners: ['Green'] });
    expect(open('cottage-v1.json').outcome).toEqual({ status: 'won', winners: ['Aunt'] });
  });
});
