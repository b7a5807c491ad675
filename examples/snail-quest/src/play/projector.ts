import type { Quest } from '../game';
import type { QuestEvent, QuestState } from '../rules/types';
import { LONGEST_FRAME_MS, type Moment, TICK_MS, type Timeline } from './driver';

/** Where a replay stands. */
export interface Showing {
  readonly position: number;
  readonly state: QuestState;
  readonly playing: boolean;
  readonly speed: number;
}

/** Plays a game back from its history, and leaves the game as it is. */
export class Projector implements Timeline {
  readonly length: number;
  #showing: Showing;
  #from: QuestState;
  #spareMs = 0;
  readonly #listeners = new Set<() => void>();

  constructor(readonly quest: Quest) {
    this.length = quest.position;
    this.#from = quest.stateAt(0);
    this.#showing = { position: 0, state: this.#from, playing: true, speed: 1 };
  }

  readonly get = (): Showing => this.#showing;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #show(change: Partial<Showing>): void {
    this.#showing = { ...this.#showing, ...change };
    for (const listener of this.#listeners) listener();
  }

  seek(wanted: number): void {
    const position = Math.max(0, Math.min(this.length, wanted));
    this.#from = this.quest.stateAt(position);
    this.#show({ position, state: this.#from });
  }

  /** At the end, it starts again. */
  toggle(): void {
    const { playing, position } = this.#showing;
    this.seek(!playing && position === this.length ? 0 : position);
    this.#show({ playing: !playing });
  }

  setSpeed(speed: number): void {
    this.#show({ speed });
  }

  advance(ms: number): Moment {
    let { position, state, playing } = this.#showing;
    const events: QuestEvent[] = [];
    if (playing) this.#spareMs += Math.min(ms, LONGEST_FRAME_MS) * this.#showing.speed;
    for (; this.#spareMs >= TICK_MS; this.#spareMs -= TICK_MS) {
      this.#from = state;
      playing = position < this.length;
      if (!playing) continue;
      state = this.quest.stateAt(++position);
      events.push(...state.events);
    }
    if (position !== this.#showing.position || playing !== this.#showing.playing) {
      this.#show({ position, state, playing });
    }
    return { from: this.#from, to: state, blend: this.#spareMs / TICK_MS, events };
  }
}
