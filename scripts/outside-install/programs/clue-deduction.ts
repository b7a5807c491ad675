import { deepEqual, equal, ok } from 'node:assert/strict';
import { advise, chooseMove, clue, deduce, parseLog } from '@parlour/clue-deduction';
import { createSession, loadSession } from '@parlour/undo-log';

const evidence = parseLog(`
  players: Ann, Bob, Cy
  Ann holds Plum, Green, Rope, Knife, Hall, Study
  Ann suggests White, Rope, Hall; Bob, Cy pass
`);
const result = deduce(evidence);
ok(result.status === 'consistent');
equal(result.deals, 4 * 7 * 924);
equal(result.marks.White?.envelope, 'yes');
equal(advise(evidence, { player: 'Ann', rooms: ['Lounge'] }).length, 36);

// @ts-expect-error The types must be real ones: a count is a number.
result.deals satisfies string;

const session = createSession(clue, { seed: 'outside' });
for (let player = clue.toMove(session.state); player; player = clue.toMove(session.state)) {
  const move = chooseMove(clue.view(session.state, player), { level: 'genius', seed: player });
  ok(move);
  equal(session.play(move, { player }).ok, true);
}
equal(session.outcome?.status, 'won');
deepEqual(loadSession(clue, session.save()).state, session.state);
