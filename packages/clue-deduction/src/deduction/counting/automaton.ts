// One holder's possible hands, as a layered automaton that reads "left" or "taken" for each card
// in the order of dealing. It starts as a counter of the cards still needed, is refined by the
// clauses, and is then made minimal, so every state that is left leads to a legal hand.
import type { Meter, Task } from '../task';
import type { Demand } from './demands';

/** `layers[i][2 * state + taken]` is the state after card `i`, or `DEAD`. The start is state 0. */
export type Automaton = readonly (readonly number[])[];

export const DEAD = -1;

/** The unmet clauses of a batch are the low bits of a state's key. */
const BATCH = 20;
const BYTES_PER_STATE = 96;
const STATES_PER_PAUSE = 1024;

function countCards({ allowed, need }: Demand, order: readonly number[]): Automaton {
  let left = allowed.length;
  // A state is the number of cards taken, less the fewest that can have been taken.
  let fewest = 0;
  let most = 0;
  return order.map((card) => {
    const mayTake = allowed.includes(card);
    if (mayTake) left--;
    const nextFewest = Math.max(0, need - left);
    const layer: number[] = [];
    for (let taken = fewest; taken <= most; taken++) {
      layer.push(
        taken >= nextFewest ? taken - nextFewest : DEAD,
        mayTake && taken < need ? taken + 1 - nextFewest : DEAD,
      );
    }
    fewest = nextFewest;
    if (mayTake && most < need) most++;
    return layer;
  });
}

function numberOf(ids: Map<number, number>, key: number): number {
  const id = ids.get(key);
  if (id !== undefined) return id;
  return ids.set(key, ids.size).size - 1;
}

function* refine(
  base: Automaton,
  clauses: Demand['clauses'],
  order: readonly number[],
  meter: Meter,
): Task<Automaton> {
  const metBy = order.map(() => 0);
  const dueAt = order.map(() => 0);
  clauses.forEach((clause, bit) => {
    const places = clause.map((card) => order.indexOf(card));
    for (const place of places) metBy[place]! |= 1 << bit;
    dueAt[Math.max(...places)]! |= 1 << bit;
  });
  const span = 1 << clauses.length;
  const layers: number[][] = [];
  let keys = [span - 1];
  for (let place = 0; place < order.length; place++) {
    const ids = new Map<number, number>();
    const layer: number[] = [];
    for (let i = 0; i < keys.length; i++) {
      const state = Math.floor(keys[i]! / span);
      const unmet = keys[i]! - state * span;
      const left = unmet & dueAt[place]! ? DEAD : base[place]![2 * state]!;
      const taken = base[place]![2 * state + 1]!;
      layer.push(
        left === DEAD ? DEAD : numberOf(ids, left * span + unmet),
        taken === DEAD ? DEAD : numberOf(ids, taken * span + (unmet & ~metBy[place]!)),
      );
      meter.work += 4;
      meter.bytes += BYTES_PER_STATE;
      if (meter.work % (4 * STATES_PER_PAUSE) < 4) yield;
    }
    layers.push(layer);
    keys = [...ids.keys()];
  }
  return layers;
}

/** Drops the states that lead nowhere, and merges those with the same future. */
function* minimise(automaton: Automaton, meter: Meter): Task<Automaton> {
  const layers: number[][] = [];
  let renamed = [0];
  for (const old of automaton.toReversed()) {
    const ids = new Map<number, number>();
    const layer: number[] = [];
    const names: number[] = [];
    for (let i = 0; i < old.length; i += 2) {
      const left = old[i] === DEAD ? DEAD : renamed[old[i]!]!;
      const taken = old[i + 1] === DEAD ? DEAD : renamed[old[i + 1]!]!;
      const id =
        left === DEAD && taken === DEAD
          ? DEAD
          : numberOf(ids, (left + 1) * (renamed.length + 1) + taken + 1);
      if (2 * id === layer.length) layer.push(left, taken);
      names.push(id);
    }
    layers.push(layer);
    renamed = names;
    meter.work += old.length;
    meter.bytes -= (names.length - ids.size) * BYTES_PER_STATE;
    if (names.length > STATES_PER_PAUSE) yield;
  }
  return layers.reverse();
}

/** The automaton of a demand, or `undefined` if no hand meets it. */
export function* compileHands(
  demand: Demand,
  order: readonly number[],
  meter: Meter,
): Task<Automaton | undefined> {
  let automaton = countCards(demand, order);
  for (let first = 0; first < demand.clauses.length; first += BATCH) {
    const refined = yield* refine(
      automaton,
      demand.clauses.slice(first, first + BATCH),
      order,
      meter,
    );
    automaton = yield* minimise(refined, meter);
    if (automaton[0]!.length === 0) return undefined;
  }
  return automaton;
}
