import type { StopReason } from '#internal';
import { fillSheet } from './cascade';
import type { Claim } from './claims';
import { anyDealFits } from './counting/census';
import type { Seating } from './seating';
import type { Meter, Task } from './task';
import type { Contradiction } from './types';

/** Events that are known to fit no deal. Each narrowing keeps that true, so it can stop anywhere. */
export class Conflict {
  /** `assumed` holds throughout, and is no part of the conflict. */
  constructor(
    private readonly seating: Seating,
    public claims: readonly Claim[],
    private readonly assumed: readonly Claim[] = [],
  ) {}

  /** Takes these events as the conflict, if they are one. */
  private *narrowTo(claims: readonly Claim[], meter: Meter): Task<boolean> {
    meter.work += 4 * claims.length;
    if (yield* anyDealFits(fillSheet(this.seating, [...this.assumed, ...claims]), meter))
      return false;
    this.claims = claims;
    return true;
  }

  /** Cuts off all that follows the first impossible event. */
  *findFirst(meter: Meter): Task<void> {
    for (let fitting = 0; this.claims.length - fitting > 1; ) {
      const middle = (fitting + this.claims.length) >> 1;
      if (!(yield* this.narrowTo(this.claims.slice(0, middle), meter))) fitting = middle;
    }
  }

  /** Leaves out events until each is needed: long runs first, and in the end one at a time. */
  *minimise(meter: Meter): Task<void> {
    for (let run = 2 * this.claims.length; run > 1; ) {
      run = Math.max(1, Math.min(run, this.claims.length) >> 1);
      for (let start = 0; start < this.claims.length; ) {
        if (!(yield* this.narrowTo(this.claims.toSpliced(start, run), meter))) start += run;
      }
    }
  }

  *locate(meter: Meter): Task<Contradiction> {
    yield* this.findFirst(meter);
    yield* this.minimise(meter);
    return this.report(meter.work);
  }

  report(work: number, reason?: StopReason): Contradiction {
    const conflict = this.claims.map(({ event }) => event);
    return {
      status: 'contradiction',
      at: conflict.at(-1)!,
      conflict,
      work,
      ...(reason && { reason }),
    };
  }
}
