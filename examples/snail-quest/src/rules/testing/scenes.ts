import { snailQuest } from '../quest';
import type { Direction, Hunt, QuestState, Tick } from '../types';

/** A game of the given levels, just started. */
export function started(levels: string | string[], hunt: Hunt = 'classic', pace = 6): QuestState {
  const stages = [levels].flat().map((text) => ({ text, pace }));
  return snailQuest.apply(snailQuest.setup({ stages, first: 0, hunt }), { type: 'start' });
}

export function tick(from: QuestState, count = 1, input: Omit<Tick, 'type'> = {}): QuestState {
  let state = from;
  for (let done = 0; done < count; done++)
    state = snailQuest.apply(state, { type: 'tick', ...input });
  return state;
}

export const TICKS_PER_CELL = 7;

export const walk = (from: QuestState, go: Direction, cells: number): QuestState =>
  tick(from, cells * TICKS_PER_CELL, { go });

export function waitUntil(from: QuestState, isDone: (state: QuestState) => boolean): QuestState {
  let state = from;
  for (let ticks = 0; !isDone(state); ticks++) {
    if (ticks > 2000) throw new Error('It never happened.');
    state = tick(state);
  }
  return state;
}
