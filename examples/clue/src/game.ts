import {
  type ClueMove,
  type ClueOptions,
  type ClueState,
  type ClueView,
  clue,
} from '@parlour/clue-deduction';
import { createSession, loadSession, type Session } from '@parlour/undo-log';

export * from '@parlour/clue-deduction';
export { codedError, createSession, type Game, loadSession, type Session } from '@parlour/undo-log';

export type ClueSession = Session<ClueOptions, ClueState, ClueMove>;

/** A card that has been seen cannot be unseen, so no move can be taken back. */
export function startGame(options: ClueOptions): ClueSession {
  return createSession(clue, options, { undo: false });
}

export function loadGame(save: string): ClueSession {
  return loadSession(clue, save);
}

/** All that the screen, or a bot, is given. Neither sees the state. */
export function viewOf(session: ClueSession, player: string): ClueView {
  return clue.view(session.state, player);
}
