// What the table would answer to a suggestion, in each of a list of deals. A player with a choice
// shows a card that the suggester has already seen if they can, and otherwise any, at random.
import type { Tally } from './tally';

/** The turn of a card that nobody will show. */
export const NEVER = 255;

/** A suggestion in every deal. */
export interface Question {
  /** `turns[slot][deal]`: when the holder of that card answers, from 0, or `NEVER`. */
  readonly turns: readonly Uint8Array[];
  /** A bit for each slot whose card the suggester has seen. */
  readonly seen: number;
}

/** A way of answering, which numbers its answers from 0 up to `count`. */
export interface AnswerModel {
  readonly count: number;
  record(question: Question, tally: Tally): void;
}

const lowestSlot = (slots: number): number => 31 - Math.clz32(slots & -slots);

/** For each set of slots, the chance of each one when a player picks among them. */
function listShares(slots: number): Float64Array {
  return Float64Array.from(
    { length: 1 << slots },
    (_, set) => 1 / set.toString(2).replaceAll('0', '').length,
  );
}

/** The first who can shows a card. An answer is who showed which, or nothing. */
export function firstAnswers(slots: number, answerers: number): AnswerModel {
  const shares = listShares(slots);
  return {
    count: 1 + answerers * slots,
    record: (question, tally) => recordFirst(question, tally, shares),
  };
}

/** Which card comes first is as good as random, so this loop finds it without branches. */
function recordFirst({ turns, seen }: Question, tally: Tally, shares: Float64Array): void {
  const slots = turns.length;
  const deals = turns[0]!.length;
  for (let deal = 0; deal < deals; deal++) {
    let first = NEVER;
    let held = 0;
    for (let slot = 0; slot < slots; slot++) {
      const lead = turns[slot]![deal]! - first;
      const ifEarlier = lead >> 31;
      const ifNoLater = (lead - 1) >> 31;
      first += lead & ifEarlier;
      held = (held & ~ifEarlier) | ((1 << slot) & ifNoLater);
    }
    if (first === NEVER) {
      tally.add(deal, 0, 1);
      continue;
    }
    const choices = held & seen || held;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      tally.add(deal, 1 + first * slots + lowestSlot(rest), shares[choices]!);
    }
  }
}

/**
 * Everyone who can shows a card. An answer has a digit for each slot: who showed it, or 0. With
 * `base` 2 it says only which cards were shown, which a sample can estimate far better.
 */
export function allAnswer(slots: number, base: number): AnswerModel {
  const shares = listShares(slots);
  const placeValues = Array.from({ length: slots }, (_, slot) => base ** slot);
  function record({ turns, seen }: Question, tally: Tally): void {
    function branch(deal: number, pending: number, answer: number, weight: number): void {
      if (pending === 0) {
        tally.add(deal, answer, weight);
        return;
      }
      const turn = turns[lowestSlot(pending)]![deal]!;
      let held = 0;
      for (let slot = 0; slot < slots; slot++) if (turns[slot]![deal] === turn) held |= 1 << slot;
      if (turn === NEVER) {
        branch(deal, pending & ~held, answer, weight);
        return;
      }
      const choices = held & seen || held;
      for (let rest = choices; rest !== 0; rest &= rest - 1) {
        const digit = Math.min(turn + 1, base - 1) * placeValues[lowestSlot(rest)]!;
        branch(deal, pending & ~held, answer + digit, weight * shares[choices]!);
      }
    }
    for (let deal = 0; deal < turns[0]!.length; deal++) branch(deal, (1 << slots) - 1, 0, 1);
  }
  return { count: base ** slots, record };
}
