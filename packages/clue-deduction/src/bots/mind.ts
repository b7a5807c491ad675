import type { Theory } from '../game/types';

/** What a bot makes of its view. The rest of a turn is the same at every level. */
export interface Mind {
  /** What a suggestion keeps of its worth when it comes one turn later. */
  readonly patience: number;
  /** The contents of the envelope, once they are certain. */
  solution(): Theory | undefined;
  /** What a suggestion would be worth in each room of the board, in the board's order. */
  roomValues(): readonly number[];
  /** A suggestion in `room`, or in any room. */
  suggestion(room: string | undefined): Theory;
}

export function theoryOf([suspect, weapon, room]: readonly string[]): Theory {
  return { suspect: suspect!, weapon: weapon!, room: room! };
}
