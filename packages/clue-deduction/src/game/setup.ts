import { createRandom, shuffle } from '@parlour/undo-log';
import {
  codedError,
  type OptionNames,
  quote,
  requireBoolean,
  requireInteger,
  requireOptions,
} from '#internal';
import { unknownName } from '../deduction/names';
import { categoriesOf } from './board';
import { classicBoard } from './classic-board';
import { floorPlanOf } from './floor-plan';
import type { Board, ClueOptions, ClueState, Deal, HouseRules } from './types';

const FEWEST_PLAYERS = 3;
const MOST_PLAYERS = 6;
const OPTION_NAMES: OptionNames<ClueOptions> = {
  seed: true,
  players: true,
  board: true,
  dice: true,
  exactRoll: true,
  anyRoom: true,
};

function badOption(name: string, problem: string): never {
  throw codedError('invalid-option', `${name} ${problem}.`, { name });
}

function readRules({ dice = 1, exactRoll, anyRoom }: ClueOptions): HouseRules {
  requireInteger('dice', dice, 1, 2);
  return {
    dice,
    exactRoll: requireBoolean('exactRoll', exactRoll),
    anyRoom: requireBoolean('anyRoom', anyRoom),
  };
}

function readPlayers(board: Board, chosen: readonly string[] | undefined): string[] {
  const suspects = board.suspects.map(({ name }) => name);
  if (chosen === undefined) return suspects.slice(0, MOST_PLAYERS);
  if (!Array.isArray(chosen) || chosen.length < FEWEST_PLAYERS || chosen.length > MOST_PLAYERS) {
    badOption('players', `must list ${FEWEST_PLAYERS} to ${MOST_PLAYERS} suspects`);
  }
  for (const [seat, name] of chosen.entries()) {
    if (typeof name !== 'string') badOption('players', `must list names, not ${quote(name)}`);
    if (!suspects.includes(name)) throw unknownName('players', 'suspect', name, suspects);
    if (chosen.indexOf(name) < seat) badOption('players', `lists ${quote(name)} twice`);
  }
  return suspects.filter((name) => chosen.includes(name));
}

/** The first card of each category in a shuffled deck goes in the envelope; the rest are shuffled again. */
function deal(board: Board, players: readonly string[], { seed }: ClueOptions): Deal {
  const categories = categoriesOf(board);
  const deck = categories.flatMap(({ cards }) => cards);
  const [mixed, random] = shuffle(createRandom(seed, 'deal'), deck);
  const hidden = categories.map(({ cards }) => mixed.find((card) => cards.includes(card))!);
  const [rest] = shuffle(
    random,
    deck.filter((card) => !hidden.includes(card)),
  );
  const hands = players.map((name, seat) => [
    name,
    deck.filter((card) => rest.indexOf(card) % players.length === seat && !hidden.includes(card)),
  ]);
  return {
    envelope: { suspect: hidden[0]!, weapon: hidden[1]!, room: hidden[2]! },
    hands: Object.fromEntries(hands),
  };
}

export function setUp(options: ClueOptions): ClueState {
  requireOptions(options, OPTION_NAMES);
  const board = options.board ?? classicBoard;
  floorPlanOf(board);
  const players = readPlayers(board, options.players);
  return {
    board,
    rules: readRules(options),
    players,
    turn: players[0]!,
    phase: 'start',
    dice: [],
    tokens: Object.fromEntries(
      board.suspects.map(({ name, start }) => [name, { x: start.x, y: start.y }]),
    ),
    // Not by chance: all can see the weapons, and so would learn something of the seed.
    weapons: Object.fromEntries(
      board.weapons.map((name, i) => [
        name,
        board.rooms[Math.floor((i * board.rooms.length) / board.weapons.length)]!.name,
      ]),
    ),
    brought: [],
    out: [],
    question: null,
    winner: null,
    history: [],
    ...deal(board, players, options),
    random: createRandom(options.seed, 'dice'),
  };
}
