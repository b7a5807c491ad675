import { quote } from '#internal';
import { formatCard, formatRank } from '../../deck/notation';
import type { CompiledPile, CompiledRules } from '../rules/compiled';
import { isRecord } from '../rules/extend';
import type { PatienceMove, PatienceRefusal, PatienceRefusalCode, PatienceState } from '../types';
import { cardsOn, dealFault, dropFault, hasMove, isWon, liftFault } from './legality';

const REASONS: Readonly<Record<PatienceRefusalCode, string>> = {
  'invalid-move': "A move is { type: 'deal' } or { type: 'move', from, to, count }",
  'game-over': 'The game is over',
  'unknown-pile': 'This game has no such pile',
  'same-pile': 'The cards are already on that pile',
  'not-enough-cards': 'The pile does not hold that many cards',
  'face-down': 'A face-down card cannot be played',
  covered: 'Other cards still cover that pile',
  'cannot-lift': 'Cards cannot be taken from that pile',
  'one-card-only': 'Only one card at a time can be moved there or from there',
  'not-a-run': 'Those cards are not a run that moves together',
  'too-many-cards': 'There are too few free cells and spaces to move so many cards',
  'cannot-build': 'Cards cannot be put on that pile',
  'pile-full': 'That pile is full',
  'space-restricted': 'That card cannot start the empty pile',
  'wrong-rank': 'The rank does not follow',
  'wrong-suit': 'The suit does not fit',
  'wrong-colour': 'The colour does not fit',
  'incomplete-suit': 'Only a whole suit, in order down to its ace, can go there',
  'not-a-pair': 'That does not make a pair',
  'empty-column': 'Every column needs a card before you can deal',
  'stock-empty': 'There are no cards left to deal',
  'no-passes-left': 'The waste may not be turned over again',
};

function refuse(code: PatienceRefusalCode, detail?: string): PatienceRefusal {
  return { code, message: detail ? `${REASONS[code]}: ${detail}.` : `${REASONS[code]}.` };
}

function isCount(count: unknown): count is number {
  return Number.isInteger(count) && (count as number) >= 1;
}

export function isMove(move: unknown): move is PatienceMove {
  if (!isRecord(move)) return false;
  const { type, from, to, count } = move;
  if (type === 'deal') return true;
  return type === 'move' && typeof from === 'string' && typeof to === 'string' && isCount(count);
}

function describeTarget(state: PatienceState, to: CompiledPile, code: PatienceRefusalCode): string {
  const top = cardsOn(state, to).at(-1);
  if (top?.faceUp) return `${formatCard(top)} (${to.id})`;
  if (code !== 'space-restricted' || to.space === 'none' || to.space === 'any') return to.id;
  return `${to.id}, which needs rank ${formatRank(to.space === 'base' ? state.baseRank : to.space)}`;
}

export function checkLift(
  rules: CompiledRules,
  state: PatienceState,
  id: string,
  count: number,
): PatienceRefusal | undefined {
  if (!isCount(count)) return refuse('invalid-move');
  if (isWon(rules, state)) return refuse('game-over');
  const from = rules.byId.get(id);
  if (!from) return refuse('unknown-pile', quote(id));
  const fault = liftFault(rules, state, from, count);
  return fault && refuse(fault, `${count} from ${id}`);
}

function checkRules(
  rules: CompiledRules,
  state: PatienceState,
  move: PatienceMove,
): PatienceRefusal | undefined {
  if (move.type === 'deal') {
    const fault = dealFault(rules, state);
    return fault && refuse(fault);
  }
  const to = rules.byId.get(move.to);
  if (!to) return refuse('unknown-pile', quote(move.to));
  const refusal = checkLift(rules, state, move.from, move.count);
  if (refusal) return refusal;
  const from = rules.byId.get(move.from)!;
  const cards = cardsOn(state, from).slice(-move.count);
  const fault = dropFault(rules, state, from, cards, to);
  return (
    fault && refuse(fault, `${formatCard(cards[0]!)} onto ${describeTarget(state, to, fault)}`)
  );
}

export function checkMove(
  rules: CompiledRules,
  state: PatienceState,
  move: unknown,
): PatienceRefusal | undefined {
  if (!isMove(move)) return refuse('invalid-move');
  const refusal = checkRules(rules, state, move);
  return refusal && !hasMove(rules, state) ? refuse('game-over') : refusal;
}
