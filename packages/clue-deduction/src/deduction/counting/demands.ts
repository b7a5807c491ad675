import { type Sheet, UNKNOWN, YES } from '../sheet';

/** What one holder's share of the unplaced cards must look like. */
export interface Demand {
  readonly holder: number;
  /** The unplaced cards that they may have. */
  readonly allowed: readonly number[];
  /** How many of those they have. */
  readonly need: number;
  /** They have at least one card of each clause. */
  readonly clauses: readonly (readonly number[])[];
}

/**
 * What a settled sheet leaves to be decided, for each holder who needs a card. The envelope is a
 * holder like the others: each open category is a clause, and a wrong accusation is a clause of
 * the cards that it did not name.
 */
export function listDemands(sheet: Sheet): Demand[] {
  const { cards, categories, envelope, sizes } = sheet.seating;
  const demands: Demand[] = [];
  for (let holder = 0; holder <= envelope; holder++) {
    const allowed: number[] = [];
    let need = sizes[holder]!;
    for (let card = 0; card < cards.length; card++) {
      if (sheet.at(card, holder) === UNKNOWN) allowed.push(card);
      else if (sheet.at(card, holder) === YES) need--;
    }
    if (need === 0) continue;

    const clauses = new Map<string, number[]>();
    const add = (clause: number[]): unknown =>
      clause.length > 0 && clauses.set(clause.join(), clause);
    if (holder === envelope)
      for (const members of categories) add(allowed.filter((card) => members.includes(card)));
    for (const set of sheet.sets) {
      if (set.holder === holder)
        add(allowed.filter((card) => set.cards.includes(card) === (holder !== envelope)));
    }
    demands.push({ holder, allowed, need, clauses: [...clauses.values()] });
  }
  return demands;
}
