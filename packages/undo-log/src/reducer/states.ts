import { type Entry, FullStep, NO_STATE, stateOf } from '../history/entry';
import type { Engine } from '../history/timeline';
import { holderOf, type Limb, type Tree } from '../history/tree';

/** Enough to hold the stretches between snapshots on both sides of the cursor. */
const CACHE_SIZE = 64;

/** Rebuilds any state from the nearest stored one before it, and caches those last seen on the trunk. */
export class States<Move, State> implements Engine<Move, State> {
  private readonly cachedDepths: number[] = new Array(CACHE_SIZE).fill(-1);
  private readonly cachedStates: (State | undefined)[] = new Array(CACHE_SIZE).fill(undefined);

  constructor(
    private readonly tree: Tree<Move, State>,
    private readonly apply: (state: State, move: Move) => State,
    readonly combine?: (first: Move, second: Move) => Move | undefined,
  ) {}

  stateAt(limb: Limb<Move, State>, depth: number): State {
    const aside: Entry<Move, State>[] = [];
    let state: State | typeof NO_STATE = NO_STATE;
    let at = depth;
    for (let holder = holderOf(limb, at); holder.parent; holder = holderOf(holder, --at)) {
      const entry = holder.entries[at - holder.forkAt - 1] as Entry<Move, State>;
      state = stateOf(entry);
      if (state !== NO_STATE) break;
      aside.push(entry);
    }
    const start = state === NO_STATE ? this.onTrunk(at) : state;
    return aside.reduceRight<State>((before, entry) => this.replay(before, entry), start);
  }

  remember(depth: number, state: State): void {
    this.cachedDepths[depth % CACHE_SIZE] = depth;
    this.cachedStates[depth % CACHE_SIZE] = state;
  }

  diverge(depth: number): void {
    for (let slot = 0; slot < CACHE_SIZE; slot++) {
      if (this.cachedDepths[slot]! > depth) this.cachedDepths[slot] = -1;
    }
  }

  private onTrunk(depth: number): State {
    let at = depth;
    let known = this.known(at);
    while (known === NO_STATE) known = this.known(--at);
    let state: State = known;
    while (at < depth) {
      state = this.replay(state, this.tree.entryAt(++at));
      this.remember(at, state);
    }
    return state;
  }

  private known(depth: number): State | typeof NO_STATE {
    const slot = depth % CACHE_SIZE;
    if (this.cachedDepths[slot] === depth) return this.cachedStates[slot] as State;
    if (depth === this.tree.trunk.forkAt) return this.tree.rootState;
    return stateOf(this.tree.entryAt(depth));
  }

  private replay(state: State, entry: Entry<Move, State>): State {
    const { apply } = this;
    if (!(entry instanceof FullStep)) return apply(state, entry);
    return entry.moves.reduce((before, move) => apply(before, move), state);
  }
}
