import { playSound } from 'example-shell';
import type { QuestEvent } from '../rules/types';
import { playSong } from './music';
import { JINGLES } from './songs';

const EFFECTS: Record<QuestEvent['type'], () => void> = {
  start: () => playSong(JINGLES.start),
  pearl: () => playSound([0.7, 0.06, 880, 0.004, 0.03, 0.16, 0, 1, 0, 0, 440, 0.05]),
  starfish: () => playSong(JINGLES.starfish),
  throw: () => playSound([0.5, 0.05, 320, 0.01, 0.05, 0.12, 1, 1, 14]),
  hit: () => playSound([0.9, 0.05, 420, 0.005, 0.05, 0.22, 0, 1.6, -9, 0, 0, 0, 0, 0.6]),
  born: () => playSound([0.4, 0.1, 190, 0.02, 0.04, 0.1, 0, 1, 9]),
  caught: () => playSong(JINGLES.caught),
  cleared: () => playSong(JINGLES.cleared),
};

/** Sounds what has just happened, over the music. */
export function soundEvent({ type }: QuestEvent): void {
  EFFECTS[type]();
}
