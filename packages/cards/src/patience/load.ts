import { type LoadOptions, loadSession, readSaveInfo } from '@parlour/undo-log';
import { createPatience } from './game';
import { parseGameId } from './identity';
import type { PatienceSession } from './types';

/** Opens a save of any game of patience, under the rules that it was played by. */
export function loadPatience(save: string, options?: LoadOptions): PatienceSession {
  const game = createPatience(parseGameId(readSaveInfo(save).game));
  return loadSession(game, save, options) as PatienceSession;
}
