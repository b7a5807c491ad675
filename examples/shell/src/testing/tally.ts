import type { Game } from '@parlour/undo-log';

/** A game for tests: add one at a time until the goal is reached. */
export const tally: Game<{ goal: number }, { goal: number; count: number }, { type: 'add' }> = {
  id: 'tally',
  version: 1,
  setup({ goal }) {
    if (!(goal > 0)) throw new Error('The goal must be above zero.');
    return { goal, count: 0 };
  },
  check: (_state, move) =>
    Object(move).type === 'add' ? undefined : { code: 'invalid-move', message: 'Only add.' },
  apply: (state) => ({ ...state, count: state.count + 1 }),
  outcome: ({ goal, count }) => (count >= goal ? { status: 'won' } : undefined),
};
