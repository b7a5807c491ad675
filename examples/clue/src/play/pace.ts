import type { ClueMove, ClueView } from '../game';
import type { Settings } from './stores';

/** How long everything takes, against the usual. */
export const TEMPO: Readonly<Record<Settings['speed'], number>> = {
  slow: 2,
  medium: 1,
  fast: 0.4,
  instant: 0,
};

export const STEP_MS = 75;
export const GLIDE_MS = 400;

const PAUSES = {
  rolled: 450,
  'took-passage': GLIDE_MS,
  suggested: 1000,
  passed: 220,
  showed: 1100,
};
const NEW_TURN_MS = 120;
const UNANSWERED_MS = 1200;
const AFTER_ACCUSATION_MS = 1500;

/** How long, at the usual speed, to let the player take in what has just happened. */
export function pauseAfter({ history, phase }: ClueView): number {
  const last = history.at(-1);
  if (last?.type === 'accused') return AFTER_ACCUSATION_MS;
  if (!last || phase === 'start') return NEW_TURN_MS;
  if (last.type === 'walked') return (last.path.length + 1) * STEP_MS;
  return last.type === 'passed' && phase === 'end' ? UNANSWERED_MS : PAUSES[last.type];
}

/** The player's move, if they have nothing to choose and nothing new to think over. */
export function routineMove({ phase, legalMoves, history }: ClueView): ClueMove | undefined {
  if (phase === 'answer') return legalMoves.length === 1 ? legalMoves[0] : undefined;
  if (phase === 'end' && history.at(-1)?.type === 'walked') return { type: 'end' };
  return undefined;
}
