import type { Seed } from '@parlour/undo-log';

/** How well a bot plays. */
export type BotLevel = 'stupid' | 'dull' | 'average' | 'bright' | 'genius' | 'mastermind';

/** Who a bot is. Keep both the same through a game: they decide what it has noticed so far. */
export interface BotOptions {
  readonly level: BotLevel;
  /** The bot's own seed. Never give it the game's, from which the deal follows. */
  readonly seed: Seed;
}
