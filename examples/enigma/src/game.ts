import {
  applyTurns,
  type EnigmaOptions,
  type EnigmaState,
  enigma,
  solved,
  stickerColours,
  type Turn,
} from '@parlour/enigma-discs';
import { createSession, loadSession, type Session } from '@parlour/undo-log';

export * from '@parlour/enigma-discs';

export type EnigmaSession = Session<EnigmaOptions, EnigmaState, Turn>;

export const startGame = (options: EnigmaOptions): EnigmaSession => createSession(enigma, options);
export const loadGame = (save: string): EnigmaSession => loadSession(enigma, save);

/** Lays a solution out ahead of the cursor, so that redo and the timeline step through it. */
export function layOut(session: EnigmaSession, turns: readonly Turn[]): void {
  const { position } = session;
  for (const turn of turns) session.play(turn);
  session.seek(position);
}

/** The colours on show after the first `count` turns of the scramble. */
export function partlyScrambled({ level, scramble }: EnigmaState, count: number): number[] {
  return stickerColours(applyTurns(solved, scramble.slice(0, count)), { level });
}

/** How many stickers show the colour of the goal. */
export function countMatches(colours: readonly number[], goal: readonly number[]): number {
  return colours.filter((colour, sticker) => colour === goal[sticker]).length;
}
