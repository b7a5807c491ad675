import { type Cause, type Sheet, YES } from '../sheet';
import { describe } from './english';
import type { Reason } from './types';

/** The other cards that a rule's sentence names. */
function cardsCited(sheet: Sheet, cause: Cause, card: number): string[] {
  const { cards } = sheet.seating;
  const cardOf = (cell: number): number => Math.floor(cell / sheet.width);
  const cited = cause.premises
    .filter((cell) => cause.rule !== 'hand-committed' || sheet.marks[cell] === YES)
    .map(cardOf)
    .filter((other) => other !== card);
  return cards.filter((_, other) => cited.includes(other) === (cause.rule !== 'hand-needs-rest'));
}

/** The steps that lead to the mark in `target`, each after those that it uses. */
export function chainTo(base: Sheet, target: number): Reason[] {
  const steps: Reason[] = [];
  const told = new Map<Cause, Map<number, number>>();

  /** Whether a cause on a trial sheet rests on what was supposed there. */
  const verdicts = new Map<Cause, boolean>();
  function isSupposing(sheet: Sheet, cause: Cause): boolean {
    if (!verdicts.has(cause)) {
      verdicts.set(
        cause,
        cause.rule === 'supposed' ||
          cause.premises.some((cell) => isSupposing(sheet, sheet.causes[cell]!)),
      );
    }
    return verdicts.get(cause)!;
  }

  /** Tells what a trial takes for granted, so that its own steps then stand together. */
  function tellGround(trial: Sheet, cause: Cause, seen: Set<number>): void {
    for (const cell of cause.premises) {
      if (seen.has(cell)) continue;
      seen.add(cell);
      if (isSupposing(trial, trial.causes[cell]!)) tellGround(trial, trial.causes[cell]!, seen);
      else tell(trial, cell);
    }
  }

  function tellTrial(trial: Sheet, supposed: number): number[] {
    const { cell, cause } = trial.clash!;
    const opposite = -trial.marks[cell]!;
    tellGround(trial, { ...cause, premises: [...cause.premises, cell] }, new Set());
    return [tell(trial, supposed), tell(trial, cell), tell(trial, cell, cause, opposite)];
  }

  function tell(
    sheet: Sheet,
    cell: number,
    cause: Cause = sheet.causes[cell]!,
    mark: number = sheet.marks[cell]!,
  ): number {
    const known = told.get(cause)?.get(cell);
    if (known !== undefined) return known;
    const uses = cause.trial
      ? tellTrial(cause.trial, cell)
      : cause.premises.map((premise) => tell(sheet, premise));
    const { cards, holders } = sheet.seating;
    const card = Math.floor(cell / sheet.width);
    const step: Omit<Reason, 'text'> = {
      card: cards[card]!,
      holder: holders[cell % sheet.width]!,
      held: mark === YES,
      rule: cause.rule,
      events: cause.events,
      uses: [...new Set(uses)].sort((a, b) => a - b),
      cards: cardsCited(sheet, cause, card),
      ...(cause.rule === 'held-elsewhere' && { other: holders[cause.premises[0]! % sheet.width]! }),
      supposing: isSupposing(sheet, cause),
    };
    told.set(cause, (told.get(cause) ?? new Map<number, number>()).set(cell, steps.length));
    return steps.push({ ...step, text: describe(step) }) - 1;
  }

  tell(base, target);
  return steps;
}
