import {
  createPatience,
  extendRules,
  type PatienceMove,
  type PatienceSession,
  type VariantId,
  variants,
} from '@parlour/cards';
import { createSession, type PlayResult } from '@parlour/undo-log';

export type * from '@parlour/cards';
export { loadPatience, MAX_DEAL, variants } from '@parlour/cards';

/** The games on offer. Everything else about them comes from their rules. */
export const GAMES = ['spider-1', 'spider-2', 'spider-4'] as const satisfies VariantId[];

/** All that it takes to lay out the same game again. */
export interface Deal {
  readonly game: (typeof GAMES)[number];
  readonly deal: number;
  /** Whether the stock may deal onto an empty column, where the rules forbid that. */
  readonly relaxed: boolean;
}

export function startGame({ game, deal, relaxed }: Deal): PatienceSession {
  const rules = relaxed
    ? extendRules(variants[game], { stock: { ontoEmpty: true } })
    : variants[game];
  return createSession(createPatience(rules), { deal }) as PatienceSession;
}

/** Plays a move. With `autoHome`, the suits that it finishes go home in the same undo step. */
export function play(session: PatienceSession, move: PatienceMove, autoHome: boolean): PlayResult {
  return session.group(() => {
    let next: PatienceMove | undefined = move;
    while (next && session.play(next).ok) {
      next = autoHome ? session.game.autoMove(session.state) : undefined;
    }
  });
}

/** The position in the history just after each deal from the stock, undone ones included. */
export function dealPositions(session: PatienceSession): number[] {
  return session
    .steps()
    .flatMap((step, index) => (step.moves[0]?.type === 'deal' ? [index + 1] : []));
}
