import { createPatience, extendRules, parseMove, variants } from '@parlour/cards';
import { chooseMove, clue } from '@parlour/clue-deduction';
import { enigma, parseTurns } from '@parlour/enigma-discs';
import { createSession } from '@parlour/undo-log';
import { describe, expect, it } from 'vitest';
import { formatGameFile } from '../../../shell/src/autosave/game-file';
import { parlour, parlourJson } from '../testing/terminal';

function spider(rules = variants['spider-4'], adapt = (game) => game) {
  const session = createSession(adapt(createPatience(rules)), { deal: 1 });
  session.play(parseMove('t9>t4'));
  return session;
}

function wonClue() {
  const session = createSession(clue, { seed: 'evening', players: ['Scarlet', 'Green', 'Plum'] });
  for (let player = clue.toMove(session.state); player; player = clue.toMove(session.state)) {
    session.play(chooseMove(clue.view(session.state, player), { level: 'genius', seed: player }));
  }
  return session;
}

function turnedEnigma() {
  const session = createSession(enigma, { level: 'petals', seed: 1 });
  for (const turn of parseTurns('U D2')) session.play(turn);
  return session;
}

it.each([spider, wonClue, turnedEnigma])(
  'opens a save, and the file that an app exports of it (%#)',
  async (play) => {
    const session = play();
    const verified = {
      exit: 0,
      status: 'valid',
      game: session.game.id,
      options: session.options,
      moveCount: session.moves().length,
      outcome: session.outcome ?? null,
    };
    const exported = formatGameFile({
      save: session.save(),
      elapsedMs: 5000,
      notes: { me: 'Plum' },
    });
    for (const stdin of [session.save(), exported]) {
      expect(await parlourJson('save verify -', { stdin })).toEqual(verified);
      expect(await parlourJson('save replay -', { stdin })).toEqual({
        ...verified,
        moves: session.moves(),
        state: session.state,
      });
    }
  },
);

describe('save replay', () => {
  it('shows a patience up to where the player stood', async () => {
    const session = spider();
    session.play(parseMove('deal'));
    session.undo();
    const [start, moves, end, verdict] = (
      await parlour('save replay -', { stdin: session.save() })
    ).out.split('\n\n');
    expect(start).toContain('<4D> 4H\n');
    expect(moves).toBe('1  t9>t4      3S');
    expect(end).toContain('<4D> 4H 3S\n');
    expect(verdict).toBe('Valid: Spider (four suits), deal 1; unfinished after 1 move.\n');
  });

  it('tells a game of Clue in words', async () => {
    const session = wonClue();
    const { out } = await parlour('save replay -', { stdin: session.save() });
    const { winner, envelope } = session.state;
    expect(out.match(/^ *\d+ {2}(Scarlet|Green|Plum) \w+/gm)).toHaveLength(session.moves().length);
    expect(out).toContain(
      `${winner} accuses ${envelope.suspect}, ${envelope.weapon}, ${envelope.room}: right\n`,
    );
    expect(out).toContain(`Valid: Clue with Scarlet, Green and Plum; won by ${winner} after`);
    expect(out).not.toContain('undefined');
  });
});

describe('save verify', () => {
  it("does not let rules of one's own pass for the game whose name they bear", async () => {
    const relaxed = extendRules(variants['spider-4'], { stock: { ontoEmpty: true } });
    expect((await parlour('save verify -', { stdin: spider(relaxed).save() })).out).toContain(
      'with rules of its own',
    );
  });

  const cheat = spider(undefined, (game) => ({ ...game, check: () => undefined }));
  cheat.play(parseMove('t4>t0*2'));

  it.each([
    ['save-illegal-move', cheat.save()],
    ['save-corrupted', spider().save().replace('"deal":1', '"deal":2')],
    ['save-truncated', spider().save().slice(0, -9)],
  ])('proves a save wrong with %s', async (code, stdin) => {
    expect(await parlourJson('save verify -', { stdin })).toMatchObject({
      exit: 1,
      status: 'invalid',
      code,
    });
    expect((await parlour('save replay -', { stdin })).out).toMatch(/^Invalid: .+\n$/);
  });

  it.each([
    [
      'This is a save of "beads". The command knows only',
      spider(undefined, (game) => ({ ...game, id: 'beads' })).save(),
    ],
    ['Update to open it.', spider(undefined, (game) => ({ ...game, version: 99 })).save()],
    ['This is not a saved game.', 'players: Ann, Bob, Cy'],
  ])('does not judge what it cannot check: %s', async (words, stdin) => {
    expect(await parlour('save verify -', { stdin })).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(words),
    });
  });
});
