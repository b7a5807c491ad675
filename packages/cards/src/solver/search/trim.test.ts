import { expect, it } from 'vitest';
import { createPatience } from '../../patience/game';
import { formatMove, parseMove } from '../../patience/text/move';
import { variants } from '../../patience/variants';
import { moveCode } from '../model/codes';
import { readModel, toBoard, toMoves } from '../position/translate';
import { Trimmer } from './trim';

const game = createPatience(variants.freecell);
const state = game.setup({ board: 'Foundations: C-J S-K H-Q D-K\nQC KC\nKH' });

function trim(text) {
  const model = readModel(game, state, 'folded');
  const indexOf = (id) => model.rules.byId.get(id).index;
  const line = text
    .split(' ')
    .map(parseMove)
    .map(({ from, to, count }) => moveCode(indexOf(from), indexOf(to), count));
  const trimmer = new Trimmer(toBoard(model, state), line);
  trimmer.advance(Number.POSITIVE_INFINITY);
  return toMoves(toBoard(model, state), trimmer.line).map(formatMove);
}

it.each([
  ['a move and its reverse', 't1>r0 r0>t1 t0>r0 t0>f0 r0>f0 t1>f2'],
  ['a card parked on its way home', 't1>r1 t0>r0 t0>f0 r0>f0 r1>f2'],
  ['a card passed from cell to cell', 't0>r0 t1>f2 r0>r1 r1>t5 t0>f0 t5>f0'],
  ['a card taken down for nothing', 'f1>t6 t0>r0 t0>f0 t6>f1 r0>f0 t1>f2'],
])('removes %s', (_, line) => {
  expect(trim(line)).toHaveLength(4);
});
