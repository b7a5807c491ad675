import {
  applyTurns,
  enigma,
  formatPosition,
  isSolved,
  parsePosition,
  parseTurns,
  solved,
  stickerColours,
} from '@parlour/enigma-discs';
import { loadSession } from '@parlour/undo-log';
import { expect, it } from 'vitest';
import { folderWith, parlour, parlourJson } from '../testing/terminal';

const state = applyTurns(solved, parseTurns("U D2' U3"));

it.each([
  ['turns as separate words', "U D2' U3"],
  ['a position', formatPosition(state)],
  ['colours', stickerColours(state).join(' ')],
  ['colours as JSON', JSON.stringify(stickerColours(state))],
])('solves %s, as arguments or from a file', async (_, text) => {
  const folder = folderWith({ scramble: text });
  for (const words of [text, 'scramble']) {
    expect(await parlourJson(`enigma solve ${words}`, { folder })).toMatchObject({
      exit: 0,
      solution: "U3 D2 U'",
      optimal: true,
    });
  }
});

it('needs no turns for a solved puzzle', async () => {
  expect((await parlour("enigma solve U U'")).out).toBe('Solved: 0 turns, the fewest possible.\n');
});

it('scrambles the same for the same seed, and names a seed that it draws', async () => {
  const { out, err } = await parlour('enigma scramble');
  expect(parseTurns(out)).toHaveLength(40);
  const again = await parlourJson(`enigma scramble ${/--seed \w+/.exec(err)[0]}`);
  expect(again).toMatchObject({
    scramble: out.trim(),
    position: formatPosition(applyTurns(solved, parseTurns(out))),
  });
});

it('solves a random position of a level, and saves the game', async () => {
  const { out: stdin } = await parlour('enigma scramble --position --level crown --seed 1');
  const { out } = await parlour('enigma solve - --level crown --save -', { stdin });
  const session = loadSession(enigma, out);
  expect([session.state.level.id, session.outcome.status]).toEqual(['crown', 'won']);
  expect(isSolved(applyTurns(parsePosition(stdin), session.moves()), { level: 'crown' })).toBe(
    true,
  );
});
