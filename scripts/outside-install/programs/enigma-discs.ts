import { deepEqual, equal, ok } from 'node:assert/strict';
import { applyTurns, enigma, formatTurns, parseTurns, solve, solved } from '@parlour/enigma-discs';
import { createSession, loadSession } from '@parlour/undo-log';

const near = solve(applyTurns(solved, parseTurns("U D2' U3")));
ok(near.status === 'solved');
equal(formatTurns(near.turns), "U3 D2 U'");

// @ts-expect-error The types must be real ones: this is a boolean.
near.optimal satisfies string;

const session = createSession(enigma, { level: 'turnstile', seed: 'outside' });
const result = solve(session.state);
ok(result.status === 'solved' && result.optimal);
for (const turn of result.turns) equal(session.play(turn).ok, true);
deepEqual(loadSession(enigma, session.save()).outcome, { status: 'won' });
