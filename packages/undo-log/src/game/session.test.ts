import { describe, expect, it } from 'vitest';
import { createSession, loadSession, replay } from '..';
import { pig } from '../testing/pig';
import { codeOf, typing } from '../testing/typing';

const roll = { type: 'roll' };
const hold = { type: 'hold' };

function playOut(session) {
  while (!session.outcome) session.play(session.state.pot >= 10 ? hold : roll);
  return session;
}

describe('a session', () => {
  it('gives the reason for a refused move, and changes nothing', () => {
    const session = createSession(pig, { seed: 1 });
    const before = session.getSnapshot();
    expect(session.play(hold)).toEqual({ ok: false, code: 'empty-pot', message: 'Roll first.' });
    expect(session.check(hold)?.code).toBe('empty-pot');
    expect(session.getSnapshot()).toBe(before);
  });

  it('refuses a move out of turn without asking the rules, and any move after the end', () => {
    const session = createSession(pig, { seed: 1 });
    expect(session.play(hold, { player: 'bob' }).code).toBe('out-of-turn');
    expect(session.play(roll, { player: 'ann' }).ok).toBe(true);
    expect(playOut(session).play(roll, { player: 'bob' }).code).toBe('game-over');
    expect(session.getSnapshot().outcome.status).toBe('won');
  });

  it.each([undefined, null, ''])('lets nobody move as the player %o', (player) => {
    const session = createSession(pig, { seed: 1 });
    expect(session.check(roll, { player }).code).toBe('out-of-turn');
    expect(session.play(roll, { player }).code).toBe('out-of-turn');
    expect(session.play(roll, { label: 'Roll' }).ok).toBe(true);
  });

  it('rolls the same die after an undo', () => {
    const session = createSession(pig, { seed: 'dice' });
    session.play(roll);
    const { state } = session;
    session.undo();
    session.play(roll);
    expect(session.state).toEqual(state);
  });

  it('can forbid undo, also after a save, and still keeps every move', () => {
    const played = playOut(createSession(pig, { seed: 2 }, { undo: false }));
    for (const session of [played, loadSession(pig, played.save())]) {
      expect([session.canUndo, session.undo(), session.seek(0)]).toEqual([false, false, false]);
      expect(replay(pig, { seed: 2 }, session.moves()).state).toEqual(played.state);
    }
  });

  it('keeps its own copies of moves and options', () => {
    const options = { seed: 1 };
    const move = { type: 'roll' };
    const session = createSession(pig, options);
    session.play(move);
    move.type = 'hold';
    options.seed = 2;
    expect([session.moves(), session.options]).toEqual([[roll], { seed: 1 }]);
  });

  it('refuses moves and options that a save could not hold', () => {
    const session = createSession(pig, { seed: 1 });
    const cyclic = { type: 'roll' };
    cyclic.self = cyclic;
    session.play({ type: 'roll', extra: null });
    for (const extra of [Number.NaN, 1n, new Map(), new Date(), () => 1, cyclic]) {
      expect(session.check({ type: 'roll', extra })?.code).toBe('invalid-move');
      expect(codeOf(() => createSession(pig, { seed: 1, extra }))).toBe('invalid-option');
    }
    expect(session.play(undefined).code).toBe('invalid-move');
  });

  it('names what a game lacks', () => {
    expect(() => createSession({ ...typing, check: undefined }, { start: '' })).toThrow('check');
    expect(codeOf(() => createSession({ ...typing, version: '1' }, {}))).toBe('invalid-game');
  });
});

describe('replay', () => {
  it('confirms a win under the same options alone', () => {
    const session = playOut(createSession(pig, { seed: 3 }));
    expect(replay(pig, { seed: 3 }, session.moves())).toMatchObject({
      ok: true,
      outcome: session.outcome,
    });
    expect(replay(pig, { seed: 4 }, session.moves()).outcome).not.toEqual(session.outcome);
  });

  it('says which move was refused', () => {
    const result = replay(typing, { start: '' }, ['a', null, 'b']);
    expect(result).toMatchObject({ ok: false, index: 1, code: 'shouting', state: 'a' });
    expect(codeOf(() => replay(typing, { start: '' }, 'ab'))).toBe('invalid-option');
  });
});
