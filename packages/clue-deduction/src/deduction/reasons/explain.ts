import { finishSearch, requireOptions, type Search } from '#internal';
import { fillSheet } from '../cascade';
import { type Claim, readCase } from '../claims';
import { Conflict } from '../conflict';
import { anyDealFits } from '../counting/census';
import { readCard, readHolder } from '../seating';
import { NO, type Sheet, UNKNOWN, YES } from '../sheet';
import { limitNames, type Meter, startTask, type Task } from '../task';
import type { Cell, Evidence } from '../types';
import { chainTo } from './chain';
import { prove } from './prove';
import type { ExplainOptions, ExplainResult, Reason } from './types';

/** A chain this short is not worth trying to shorten. */
const SHORT_CHAIN = 4;
/** Past this, a chain with suppositions is harder to follow than the bare list of events. */
const LONGEST_CHAIN = 48;

/** `explain`, a step at a time. */
export function startExplain(
  evidence: Evidence,
  cell: Cell,
  options: ExplainOptions = {},
): Search<ExplainResult> {
  requireOptions(options, limitNames);
  const { seating, claims } = readCase(evidence);
  const card = readCard(seating, cell?.card, 'options.card');
  const holder = readHolder(seating, cell.holder, 'options.holder');
  const sheet = fillSheet(seating, claims);
  const target = sheet.cell(card, holder);
  let conflict = sheet.clash && new Conflict(seating, claims);
  let best: Reason[] | undefined;

  const denial = (mark: number): Claim => ({
    event: -1,
    givens: [{ rule: 'supposed', holder, cards: [card], held: mark === NO }],
    sets: [],
  });

  function* findMark(meter: Meter): Task<number> {
    if (sheet.marks[target] !== UNKNOWN) return sheet.marks[target]!;
    for (const mark of [YES, NO]) {
      if (!(yield* anyDealFits(fillSheet(seating, [...claims, denial(mark)]), meter))) return mark;
    }
    return UNKNOWN;
  }

  function* tryProof(from: Sheet, mark: number, meter: Meter): Task<void> {
    if (from.marks[target] === UNKNOWN && !(yield* prove(from, target, mark, meter))) return;
    const steps = chainTo(from, target);
    if (steps.length > LONGEST_CHAIN && steps.some(({ supposing }) => supposing)) return;
    if (!best || steps.length < best.length) best = steps;
  }

  function certain(steps: Reason[], work: number): ExplainResult {
    const events = [...new Set(steps.flatMap((step) => step.events))].sort((a, b) => a - b);
    return { status: 'certain', mark: steps.at(-1)!.held ? 'yes' : 'no', steps, events, work };
  }

  function* run(meter: Meter): Task<ExplainResult> {
    if (!(yield* anyDealFits(sheet, meter))) {
      conflict ??= new Conflict(seating, claims);
      return yield* conflict.locate(meter);
    }
    const mark = yield* findMark(meter);
    if (mark === UNKNOWN) return { status: 'open', work: meter.work };
    yield* tryProof(sheet, mark, meter);
    if (best && best.length <= SHORT_CHAIN) return certain(best, meter.work);

    // With only the events that are needed, the reasoning has fewer detours to take.
    const needed = new Conflict(seating, claims, [denial(mark)]);
    yield* needed.minimise(meter);
    yield* tryProof(fillSheet(seating, needed.claims), mark, meter);
    if (best) return certain(best, meter.work);
    const bare = fillSheet(seating, needed.claims);
    bare.write(
      target,
      mark,
      bare.because(
        'every-deal',
        [],
        needed.claims.map(({ event }) => event),
      ),
    );
    return certain(chainTo(bare, target), meter.work);
  }

  return startTask(options, run, (reason, work) =>
    best
      ? certain(best, work)
      : (conflict?.report(work, reason) ?? { status: 'unknown', reason, work }),
  );
}

/** Why a mark is certain: a short chain of reasons that cite events, as data and in English. */
export function explain(
  evidence: Evidence,
  cell: Cell,
  options: ExplainOptions = {},
): ExplainResult {
  return finishSearch(startExplain(evidence, cell, options));
}
