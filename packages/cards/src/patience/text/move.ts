import { codedError, quote, requireText, tidyLine } from '#internal';
import { isMove } from '../play/check';
import type { PatienceMove } from '../types';

const MAX_MOVE_TEXT = 200;
const TRANSFER =
  /^([tfr]\d{1,3}|stock|waste) ?(?:-?>|→) ?([tfr]\d{1,3}|stock|waste)(?: ?[*x×] ?([1-9]\d{0,2}))?$/;

/** `deal`, `t0>t4`, or `t0>t4*2` for several cards. */
export function formatMove(move: PatienceMove): string {
  if (!isMove(move)) throw codedError('invalid-move', `Expected a move, not ${quote(move)}.`);
  if (move.type === 'deal') return 'deal';
  return `${move.from}>${move.to}${move.count === 1 ? '' : `*${move.count}`}`;
}

/** Reads what `formatMove` writes, in either case and with stray spaces. */
export function parseMove(text: string): PatienceMove {
  const tidy = tidyLine(requireText('A move', text, MAX_MOVE_TEXT)).toLowerCase();
  if (tidy === 'deal') return { type: 'deal' };
  const [, from, to, count = '1'] = TRANSFER.exec(tidy) ?? [];
  if (from && to) return { type: 'move', from, to, count: Number(count) };
  throw codedError(
    'invalid-move',
    `${quote(text)} is not a move. Write t0>t4, t0>t4*2 for two cards, or deal.`,
    { text },
  );
}
