import { finishSearch, requireOptions, type Search } from '#internal';
import { fillSheet } from './cascade';
import { readCase } from './claims';
import { Conflict } from './conflict';
import { takeCensus, weighCells } from './counting/census';
import { marksOf, tabulate } from './sheet';
import { limitNames, type Meter, startTask, type Task } from './task';
import type { DeduceOptions, DeduceResult, Evidence } from './types';

/** `deduce`, a step at a time. */
export function startDeduce(evidence: Evidence, options: DeduceOptions = {}): Search<DeduceResult> {
  requireOptions(options, limitNames);
  const { seating, claims } = readCase(evidence);
  const sheet = fillSheet(seating, claims);
  let conflict = sheet.clash && new Conflict(seating, claims);

  function* run(meter: Meter): Task<DeduceResult> {
    const census = yield* takeCensus(sheet, meter);
    if (!census) {
      conflict ??= new Conflict(seating, claims);
      return yield* conflict.locate(meter);
    }
    const { shares, certain } = yield* weighCells(census, meter);
    const probabilities = tabulate(seating, (cell) => shares[cell]!);
    return {
      status: 'consistent',
      deals: census.deals,
      probabilities,
      marks: marksOf(certain),
      work: meter.work,
    };
  }

  return startTask(
    options,
    run,
    (reason, work) =>
      conflict?.report(work, reason) ?? { status: 'unknown', reason, marks: marksOf(sheet), work },
  );
}

/**
 * Every certain fact, and the exact probability of each card for each holder, over all the deals
 * that fit the evidence. If none fits, it names the events in conflict.
 */
export function deduce(evidence: Evidence, options: DeduceOptions = {}): DeduceResult {
  return finishSearch(startDeduce(evidence, options));
}
