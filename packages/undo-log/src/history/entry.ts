export const NO_STATE: unique symbol = Symbol('no state');

/** A step that has several moves, a label or a stored state. */
export class FullStep<Move, State> {
  constructor(
    readonly moves: Move[],
    public label: string | undefined,
    public state: State | typeof NO_STATE,
  ) {}
}

/** A step as it is stored. Most are one move and nothing else, and cost one array slot. */
export type Entry<Move, State> = Move | FullStep<Move, State>;

export function movesOf<Move, State>(entry: Entry<Move, State>): readonly Move[] {
  return entry instanceof FullStep ? entry.moves : [entry];
}

export function labelOf<Move, State>(entry: Entry<Move, State>): string | undefined {
  return entry instanceof FullStep ? entry.label : undefined;
}

export function stateOf<Move, State>(entry: Entry<Move, State>): State | typeof NO_STATE {
  return entry instanceof FullStep ? entry.state : NO_STATE;
}

/** The moves of several steps, in order. */
export function flatten<Move, State>(entries: readonly Entry<Move, State>[]): Move[] {
  const moves: Move[] = [];
  for (const entry of entries) {
    if (entry instanceof FullStep) for (const move of entry.moves) moves.push(move);
    else moves.push(entry);
  }
  return moves;
}
