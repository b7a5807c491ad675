/** How far apart the cards of a column may lie, in pixels. */
export interface Spacing {
  /** Below a face-down card: with room to spare, and at the tightest. */
  readonly down: readonly [loose: number, tight: number];
  /** Below a face-up card: with room to spare, with the whole index in sight, at the tightest. */
  readonly up: readonly [loose: number, whole: number, tight: number];
}

/** The steps below face-down and face-up cards. */
export interface Steps {
  readonly down: number;
  readonly up: number;
}

/**
 * The widest steps that fit `down` face-down and `up` face-up covered cards into `room`.
 * What costs the player least gives way first: the spare space around an index, then the backs,
 * and last the size of the index. Past the tightest steps the column overflows.
 */
export function tighten(down: number, up: number, room: number, spacing: Spacing): Steps {
  const [looseDown, tightDown] = spacing.down;
  const [looseUp, wholeUp, tightUp] = spacing.up;
  const stages: readonly Steps[] = [
    { down: looseDown, up: looseUp },
    { down: (looseDown + tightDown) / 2, up: wholeUp },
    { down: tightDown, up: wholeUp },
    { down: tightDown, up: tightUp },
  ];
  const length = (steps: Steps): number => down * steps.down + up * steps.up;

  const fitting = stages.findIndex((stage) => length(stage) <= room);
  if (fitting === 0) return stages[0]!;
  if (fitting < 0) return stages.at(-1)!;
  const [wide, narrow] = [stages[fitting - 1]!, stages[fitting]!];
  const slack = (room - length(narrow)) / (length(wide) - length(narrow));
  return {
    down: narrow.down + slack * (wide.down - narrow.down),
    up: narrow.up + slack * (wide.up - narrow.up),
  };
}
