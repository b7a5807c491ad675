import { createPatience, solve, variants } from '@parlour/cards';
import { createSession } from '@parlour/undo-log';
import { expect, it } from 'vitest';
import { verifyWin } from './verify-win';

const freecell = createPatience(variants.freecell);
const session = createSession(freecell, { seed: 'Monday' });
session.play({ type: 'move', from: 't7', to: 'r3', count: 1 });
session.undo();
for (const move of solve(freecell, session.state).moves) session.play(move);
const win = JSON.parse(JSON.stringify(session.moves()));

it('accepts a win, and counts its moves itself', () => {
  expect(verifyWin('Monday', win)).toEqual({ ok: true, moveCount: win.length });
});

it('refuses the win of another deal', () => {
  expect(verifyWin('Tuesday', win).message).toMatch(/^Move \d+: /);
});

it('names the move at fault', () => {
  const { code, message } = verifyWin('Monday', win.with(4, { type: 'win' }));
  expect([code, message.slice(0, 8)]).toEqual(['invalid-move', 'Move 5: ']);
});

it.each([
  ['a game that is not finished', win.slice(0, -1), 'not-won'],
  ['no moves', [], 'not-won'],
  ['a whole save', session.save(), 'invalid-moves'],
  ['null', null, 'invalid-moves'],
  ['the longest list only for its moves', Array(2000).fill(null), 'invalid-move'],
  ['a longer list unread', Array(2001).fill(null), 'invalid-moves'],
])('refuses %s', (_, moves, code) => {
  expect(verifyWin('Monday', moves)).toMatchObject({ ok: false, code });
});
