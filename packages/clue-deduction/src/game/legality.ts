import type { Refusal } from '@parlour/undo-log';
import { quote } from '#internal';
import { cardsOf, isPlace, roomAt, roomNamed } from './board';
import { isWalledIn, listRoutes, samePlace } from './routes';
import type { Board, ClueMove, ClueState, Tabletop, Theory } from './types';

const refuse = (code: string, message: string): Refusal => ({ code, message });

function isMove(board: Board, value: unknown): value is ClueMove {
  if (typeof value !== 'object' || value === null) return false;
  const { type, to, card, suspect, weapon, room } = value as Record<string, unknown>;
  if (type === 'walk') return isPlace(to);
  if (type === 'show') return typeof card === 'string';
  if (type === 'suggest' || type === 'accuse') {
    return (
      board.suspects.some(({ name }) => name === suspect) &&
      board.weapons.includes(weapon as string) &&
      roomNamed(board, room as string) !== undefined
    );
  }
  return type === 'roll' || type === 'passage' || type === 'pass' || type === 'end';
}

/** The cards that the player who is asked could show. */
function showable({ question, hands }: ClueState): string[] {
  return cardsOf(question!).filter((card) => hands[question!.asked]!.includes(card));
}

function checkAnswer(state: ClueState, move: ClueMove): Refusal | undefined {
  if (move.type === 'pass') {
    return showable(state).length > 0
      ? refuse('must-show', 'You hold one of the cards, and must show one.')
      : undefined;
  }
  if (move.type !== 'show')
    return refuse('wrong-phase', 'The suggestion has to be answered first.');
  if (!cardsOf(state.question!).includes(move.card))
    return refuse('not-suggested', `${quote(move.card)} was not suggested.`);
  return showable(state).includes(move.card)
    ? undefined
    : refuse('not-held', `You do not hold ${move.card}.`);
}

/** The rooms that the player may name in a suggestion now. */
function roomsOnOffer({ board, rules, phase, tokens, turn, brought }: Tabletop): readonly string[] {
  if (rules.anyRoom) return phase === 'start' ? board.rooms.map(({ name }) => name) : [];
  const entitled = phase === 'suggest' || (phase === 'start' && brought.includes(turn));
  return entitled ? [roomAt(board, tokens[turn]!)!.name] : [];
}

function mustMove(table: Tabletop): boolean {
  if (table.phase === 'walk') return listRoutes(table).length > 0;
  return table.phase === 'start' && !table.rules.anyRoom && !isWalledIn(table);
}

/** Takes only what all can see, so no refusal here can give a card away. */
function checkTurn(table: Tabletop, move: ClueMove): Refusal | undefined {
  switch (move.type) {
    case 'roll':
    case 'passage':
      if (table.phase !== 'start' || table.rules.anyRoom)
        return refuse('wrong-phase', 'You cannot move now.');
      if (move.type === 'roll')
        return isWalledIn(table) ? refuse('walled-in', 'Other tokens block every way.') : undefined;
      return roomAt(table.board, table.tokens[table.turn]!)?.passage === undefined
        ? refuse('no-passage', 'There is no secret passage here.')
        : undefined;
    case 'walk':
      if (table.phase !== 'walk')
        return refuse('wrong-phase', 'You can walk only straight after rolling.');
      return listRoutes(table).some(({ to }) => samePlace(to, move.to))
        ? undefined
        : refuse('unreachable', 'You cannot get there with this roll.');
    case 'suggest': {
      const rooms = roomsOnOffer(table);
      if (rooms.length === 0)
        return refuse(
          'cannot-suggest',
          'You may suggest once, in a room that you have entered or been brought to.',
        );
      return rooms.includes(move.room)
        ? undefined
        : refuse('wrong-room', `You are in the ${rooms[0]}, and must name it.`);
    }
    case 'end':
      return mustMove(table)
        ? refuse('must-move', 'You have to move before you end your turn.')
        : undefined;
    case 'accuse':
      return undefined;
    default:
      return refuse('wrong-phase', 'There is no suggestion to answer.');
  }
}

export function checkMove(state: ClueState, move: unknown): Refusal | undefined {
  if (state.phase === 'over') return refuse('game-over', 'The game is over.');
  if (!isMove(state.board, move))
    return refuse(
      'invalid-move',
      'That is not a move of this game, or it names a card that is not in it.',
    );
  return state.phase === 'answer' ? checkAnswer(state, move) : checkTurn(state, move);
}

function theories(
  type: 'suggest' | 'accuse',
  board: Board,
  rooms: readonly string[],
): (ClueMove & Theory)[] {
  const moves: (ClueMove & Theory)[] = [];
  for (const room of rooms) {
    for (const { name: suspect } of board.suspects)
      for (const weapon of board.weapons) moves.push({ type, suspect, weapon, room });
  }
  return moves;
}

/** Hundreds of accusations are legal at nearly every move, so the states of a board share them. */
const accusations = new WeakMap<Board, readonly ClueMove[]>();

export function listMoves(state: ClueState): ClueMove[] {
  const { board, phase } = state;
  if (phase === 'over') return [];
  if (phase === 'answer') {
    const shows = showable(state).map((card): ClueMove => ({ type: 'show', card }));
    return shows.length > 0 ? shows : [{ type: 'pass' }];
  }
  if (!accusations.has(board)) {
    accusations.set(
      board,
      theories(
        'accuse',
        board,
        board.rooms.map(({ name }) => name),
      ).map((move) => Object.freeze(move)),
    );
  }
  const simple: ClueMove[] = [{ type: 'roll' }, { type: 'passage' }, { type: 'end' }];
  const walks =
    phase === 'walk' ? listRoutes(state).map(({ to }): ClueMove => ({ type: 'walk', to })) : [];
  return walks.concat(
    theories('suggest', board, roomsOnOffer(state)),
    simple.filter((move) => !checkTurn(state, move)),
    accusations.get(board)!,
  );
}
