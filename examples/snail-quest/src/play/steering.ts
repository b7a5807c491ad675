import { canStep, distancesTo, stepNearer } from '../rules/maze';
import { ahead, CELL, opposite, SNAIL_SPEED } from '../rules/motion';
import { levelOf } from '../rules/tick';
import type { Direction, Level, Mover, Point, QuestState, Tick } from '../rules/types';

/** A turn asked for this far past its junction is still taken. */
const LATE_TURN = 2 * SNAIL_SPEED;

/** Turns presses, swipes and clicks into what the snail does in each tick. */
export class Steering {
  /** The keys that are down, the latest first. */
  #held: Direction[] = [];
  /** A press that has not yet become a step. */
  #buffered: Direction | undefined;
  /** Whether the buffered turn was a swipe, which waits for its opening however far that is. */
  #swiped = false;
  /** After a swipe the snail keeps going this way. */
  #cruise: Direction | undefined;
  #target: Point | undefined;
  #throwing = false;
  #moving = false;

  /** The cell that the snail is walking to. */
  get target(): Point | undefined {
    return this.#target;
  }

  press(direction: Direction): void {
    this.#held = [direction, ...this.#held.filter((held) => held !== direction)];
    this.#buffered = direction;
    this.#swiped = false;
    this.#cruise = this.#target = undefined;
  }

  release(direction: Direction): void {
    this.#held = this.#held.filter((held) => held !== direction);
  }

  swipe(direction: Direction): void {
    this.#buffered = direction;
    this.#swiped = true;
    this.#target = undefined;
  }

  walkTo(cell: Point): void {
    this.#target = cell;
    this.#buffered = this.#cruise = undefined;
  }

  throwStarfish(): void {
    this.#throwing = true;
  }

  /** Forgets all but the keys that are still down. */
  forget(): void {
    this.#buffered = this.#cruise = this.#target = undefined;
    this.#throwing = this.#moving = false;
  }

  /** The move for the next tick. It uses up the presses that it acts on. */
  next(state: QuestState): Tick {
    if (state.phase !== 'playing') {
      this.forget();
      return { type: 'tick' };
    }
    const { snail } = state;
    const level = levelOf(state);
    const go = snail.progress > 0 ? this.#between(level, snail) : this.#onCell(level, snail);
    this.#moving = snail.progress > 0 || (go !== undefined && canStep(level, snail, go));
    // A throw waits for a turn that was asked for first, so that it flies the way that was meant.
    const throws = this.#throwing && !this.#turnsNext(level, snail);
    if (throws) this.#throwing = false;
    return { type: 'tick', ...(go && { go }), ...(throws && { throw: true }) };
  }

  #turnsNext(level: Level, snail: Mover): boolean {
    const turn = this.#buffered;
    if (!turn || turn === snail.facing || snail.progress === 0) return false;
    return canStep(level, ahead(snail, snail.facing), turn);
  }

  #take(direction: Direction): Direction {
    this.#buffered = undefined;
    if (this.#swiped) this.#cruise = direction;
    return direction;
  }

  #between(level: Level, snail: Mover): Direction | undefined {
    const back = opposite(snail.facing);
    const next = ahead(snail, snail.facing);
    if (this.#target) {
      const distances = distancesTo(level, this.#target);
      const isBackShorter =
        distances(snail) * CELL + snail.progress < distances(next) * CELL + CELL - snail.progress;
      return isBackShorter ? back : undefined;
    }
    const wanted = this.#buffered;
    if (wanted === back) return this.#take(back);
    if (!wanted || wanted === snail.facing || snail.progress > LATE_TURN) return undefined;
    return canStep(level, snail, wanted) && !canStep(level, next, wanted) ? back : undefined;
  }

  #onCell(level: Level, snail: Mover): Direction | undefined {
    if (this.#target) {
      const step = stepNearer(distancesTo(level, this.#target), snail, snail.facing);
      if (step) return step;
      this.#target = undefined;
    }
    const isOpen = (way: Direction | undefined): boolean => !!way && canStep(level, snail, way);
    const wanted = this.#buffered;
    if (wanted && isOpen(wanted)) return this.#take(wanted);

    // A turn asked for a cell too early carries the snail on to its opening.
    const onward = ahead(snail, snail.facing);
    if (wanted && this.#moving && isOpen(snail.facing) && canStep(level, onward, wanted)) {
      return snail.facing;
    }
    const carryOn = [...this.#held, this.#cruise].find(isOpen);
    if (!carryOn) this.#cruise = undefined;
    if (!carryOn || !this.#swiped) this.#buffered = undefined;
    return carryOn ?? wanted;
  }
}
