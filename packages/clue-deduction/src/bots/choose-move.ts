import { createRandom, randomInt } from '@parlour/undo-log';
import { codedError, quote, requireOptions } from '#internal';
import { adviseShow, shownTo } from '../deduction/advice/show';
import { cardsOf, roomAt } from '../game/board';
import type { ClueMove, ClueView } from '../game/types';
import { mastermind } from './mastermind';
import type { Mind } from './mind';
import { notebookMind } from './notebook-mind';
import { chooseWay } from './travel';
import type { BotLevel, BotOptions } from './types';

/** The levels, weakest first. */
export const botLevels: readonly BotLevel[] = [
  'stupid',
  'dull',
  'average',
  'bright',
  'genius',
  'mastermind',
];

/** The chance that a bot notices a deduction in its notebook, after each event. */
const ATTENTION = { stupid: 1 / 400, dull: 1 / 50, average: 1 / 10, bright: 1 / 2, genius: 1 };

/** Early on, the public events leave too many deals to be worth counting for this choice. */
const WORK_FOR_AN_ANSWER = 10_000;

function answer(view: ClueView, { level, seed }: BotOptions): ClueMove {
  const { legalMoves: moves, evidence, turn: to } = view;
  if (moves.length === 1) return moves[0]!;
  const player = view.player!;
  const repeat = moves.find(
    (move) => move.type === 'show' && shownTo(evidence, player, move.card).includes(to),
  );
  if (repeat) return repeat;
  if (level === 'mastermind') {
    const advice = adviseShow(evidence, {
      player,
      to,
      cards: cardsOf(view.question!),
      maxWork: WORK_FOR_AN_ANSWER,
    });
    // On the board, a room costs the suggester a journey to ask about again.
    const best = advice.find(({ card }) => view.rules.anyRoom || card !== view.question!.room);
    return { type: 'show', card: best!.card };
  }
  return moves[
    randomInt(createRandom(seed, `answer ${evidence.events.length}`), 0, moves.length - 1)[0]
  ]!;
}

function takeTurn(view: ClueView, mind: Mind): ClueMove {
  const solution = mind.solution();
  if (solution) return { type: 'accuse', ...solution };
  const stay = view.legalMoves.find(({ type }) => type === 'suggest');
  const ways = view.legalMoves.filter(
    ({ type }) => type === 'roll' || type === 'passage' || type === 'walk',
  );
  if (stay) ways.push(stay);
  const way = ways.length > 1 ? chooseWay(view, ways, mind) : (ways[0] ?? { type: 'end' });
  if (way !== stay) return way;
  const room = view.rules.anyRoom ? undefined : roomAt(view.board, view.tokens[view.turn]!)!.name;
  return { type: 'suggest', ...mind.suggestion(room) };
}

/**
 * A bot's move, or `undefined` if the view's player is not to move. It depends on nothing but the
 * view, the level and the seed. A bot accuses as soon as it is certain, and never before.
 */
export function chooseMove(view: ClueView, options: BotOptions): ClueMove | undefined {
  const { level, seed } = requireOptions(options, { level: true, seed: true });
  if (!botLevels.includes(level)) {
    throw codedError(
      'invalid-option',
      `level must be one of ${botLevels.join(', ')}, not ${quote(level)}.`,
      { name: 'level' },
    );
  }
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw codedError('invalid-seed', `A seed is a finite number or a string, not ${quote(seed)}.`);
  }
  if (!Array.isArray(view?.legalMoves))
    throw codedError(
      'invalid-view',
      'A bot takes a view, as clue.view gives it, and never a state.',
    );
  if (view.legalMoves.length === 0) return undefined;
  if (view.phase === 'answer') return answer(view, options);
  return takeTurn(
    view,
    level === 'mastermind' ? mastermind(view, seed) : notebookMind(view, ATTENTION[level], seed),
  );
}
