import type { Game } from '../game/contract';

/** A game whose state spells out its moves. Any letters may be typed but `!`. */
export const typing: Game<{ start: string }, string, string> = {
  id: 'typing',
  version: 1,
  setup({ start }) {
    if (typeof start !== 'string') throw new Error('start must be text.');
    return start;
  },
  check: (_state, move) =>
    typeof move === 'string' && move !== '!' ? undefined : { code: 'shouting', message: 'Hush.' },
  apply: (state, move) => state + move,
  outcome: () => undefined,
};

/** The `code` of what `action` throws, or `undefined` if it throws nothing. */
export function codeOf(action: () => unknown): unknown {
  try {
    action();
    return undefined;
  } catch (error) {
    return (error as { code?: unknown }).code ?? error;
  }
}
