import type { Quest } from '../game';
import { TICKS_PER_SECOND } from '../rules/motion';
import type { QuestEvent, QuestState } from '../rules/types';
import { Steering } from './steering';

/** `waiting` is the stillness after a rewind; `paused` is the one that the player asked for. */
export type Mode = 'running' | 'paused' | 'rewinding' | 'waiting';

/** What to draw: the game `blend` of the way from one tick to the next. */
export interface Moment {
  readonly from: QuestState;
  readonly to: QuestState;
  readonly blend: number;
  /** What has happened since the last moment. */
  readonly events: readonly QuestEvent[];
}

/** What the play screen shows, whether live or as a replay. */
export interface Timeline {
  /** Lets real time pass. */
  advance(ms: number): Moment;
  readonly steering?: Steering;
}

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game falls behind, and does not run on unseen. */
export const LONGEST_FRAME_MS = 200;
const REWIND_SPEED = 2.5;
/** The shortest rewind, in ticks of play. */
const LEAST_REWIND = TICKS_PER_SECOND;

/** Runs a game in fixed ticks, forwards or backwards, whatever the frame rate. */
export class Driver implements Timeline {
  readonly steering = new Steering();
  /** Game time for each unit of real time. */
  speed = 1;
  #mode: Mode;
  #from: QuestState;
  #spareMs = 0;
  #events: QuestEvent[] = [];
  #rewindHeld = false;
  #rewindOwed = 0;
  readonly #listeners = new Set<() => void>();

  constructor(readonly quest: Quest) {
    this.#from = quest.state;
    this.#mode = quest.state.phase === 'playing' ? 'paused' : 'running';
  }

  readonly getMode = (): Mode => this.#mode;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #enter(mode: Mode): void {
    if (mode === this.#mode) return;
    this.#mode = mode;
    this.#from = this.quest.state;
    this.#spareMs = 0;
    this.steering.forget();
    for (const listener of this.#listeners) listener();
  }

  /** Starts a level or ends a pause. Returns whether the game was standing still for that. */
  proceed(): boolean {
    const { quest } = this;
    if (this.#mode === 'rewinding' || quest.outcome) return false;
    const wasStill = this.#mode !== 'running' || quest.state.phase === 'ready';
    this.#enter('running');
    if (quest.state.phase === 'ready') {
      quest.play({ type: 'start' });
      this.#from = quest.state;
      this.#events.push(...quest.state.events);
    }
    return wasStill;
  }

  pause(): void {
    this.#rewindHeld = false;
    const isMoving = this.quest.state.phase !== 'ready' && !this.quest.outcome;
    if (isMoving) this.#enter('paused');
  }

  /** Runs time backwards until `endRewind`, and for at least a second of play. */
  beginRewind(): void {
    if (!this.quest.canUndo) return;
    this.#rewindHeld = true;
    this.#rewindOwed = LEAST_REWIND;
    this.#enter('rewinding');
  }

  endRewind(): void {
    this.#rewindHeld = false;
  }

  #forwards(): boolean {
    const { quest } = this;
    if (quest.state.phase === 'ready' || quest.outcome) return false;
    quest.play(this.steering.next(quest.state));
    this.#events.push(...quest.state.events);
    return true;
  }

  #backwards(): boolean {
    const { quest } = this;
    // Nobody wants to wait at the moment of being caught, so a rewind never ends there.
    const mayStop = quest.state.phase === 'playing' || quest.state.phase === 'ready';
    const isDone = mayStop && !this.#rewindHeld && this.#rewindOwed <= 0;
    if (isDone || !quest.undo()) {
      this.#enter('waiting');
      return false;
    }
    if (quest.state.phase === 'playing') this.#rewindOwed--;
    else if (quest.state.phase === 'caught') this.#rewindOwed = LEAST_REWIND;
    return true;
  }

  advance(ms: number): Moment {
    const rewinding = this.#mode === 'rewinding';
    if (rewinding || this.#mode === 'running') {
      this.#spareMs += Math.min(ms, LONGEST_FRAME_MS) * (rewinding ? REWIND_SPEED : this.speed);
    }
    while (this.#spareMs >= TICK_MS) {
      this.#spareMs -= TICK_MS;
      this.#from = this.quest.state;
      if (!(rewinding ? this.#backwards() : this.#forwards())) this.#spareMs = 0;
    }
    const events = this.#events.splice(0);
    return { from: this.#from, to: this.quest.state, blend: this.#spareMs / TICK_MS, events };
  }
}
