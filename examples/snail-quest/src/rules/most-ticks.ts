import { MIN_HEIGHT, MIN_WIDTH } from './level';
import { snailQuest } from './quest';
import type { Level, QuestOptions } from './types';

/** Nine hours. */
const LONGEST_GAME = 1_000_000;
/** Every level of the quest is within this. */
const USUAL_EFFORT = MIN_WIDTH * MIN_HEIGHT * 8;

/** Each squid searches the whole maze. */
const effortOf = ({ rows, squids }: Level): number =>
  rows.length * rows[0]!.length * Math.max(1, squids.length);

/**
 * How many ticks a save with these options may have. Loading plays each of them again, so a save
 * with larger levels than the quest's may have fewer.
 */
export function mostTicks(options: unknown): number {
  try {
    const { stages } = snailQuest.setup(options as QuestOptions);
    const effort = Math.max(USUAL_EFFORT, ...stages.map(({ level }) => effortOf(level)));
    return Math.floor((LONGEST_GAME * USUAL_EFFORT) / effort);
  } catch {
    // The loader meets the same fault, and names it.
    return LONGEST_GAME;
  }
}
