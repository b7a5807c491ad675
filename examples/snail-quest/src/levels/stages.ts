import type { StageOptions } from '../rules/types';
import shallows from './1-shallows.txt?raw';
import crossroads from './2-crossroads.txt?raw';
import kelp from './3-kelp.txt?raw';
import conch from './4-conch.txt?raw';
import wreck from './5-wreck.txt?raw';
import coral from './6-coral.txt?raw';
import palace from './7-palace.txt?raw';
import trench from './8-trench.txt?raw';
import lair from './9-lair.txt?raw';

/** The levels of the quest. Each has more squids than the one before, or faster ones, or more to fetch. */
export const STAGES: readonly StageOptions[] = [
  { text: shallows, pace: 5 },
  { text: crossroads, pace: 5 },
  { text: kelp, pace: 6 },
  { text: conch, pace: 6 },
  { text: wreck, pace: 7 },
  { text: coral, pace: 7 },
  { text: palace, pace: 7 },
  { text: trench, pace: 8 },
  { text: lair, pace: 9 },
];
