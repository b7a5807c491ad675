import { fillSheet } from './cascade';
import { readCase } from './claims';
import { malformed } from './seating';
import { marksOf, NO, type Sheet } from './sheet';
import type { Evidence, Fact, Notebook } from './types';

function present(sheet: Sheet, evidence: Evidence): Omit<Notebook, 'status'> {
  const { cards, holders, envelope } = sheet.seating;
  const shownSets = sheet.sets
    .filter(({ holder }) => holder !== envelope)
    .map((set) => ({
      player: holders[set.holder]!,
      cards: set.cards
        .filter((card) => sheet.at(card, set.holder) !== NO)
        .map((card) => cards[card]!),
      event: set.event,
    }));
  return { evidence, marks: marksOf(sheet), shownSets };
}

/** The quick notebook for some evidence: what follows from it by simple rules, without a search. */
export function createNotebook(evidence: Evidence): Notebook {
  const { seating, claims } = readCase(evidence);
  const sheet = fillSheet(seating, claims);
  if (!sheet.clash) {
    return {
      status: sheet.solution().includes(undefined) ? 'open' : 'solved',
      ...present(sheet, evidence),
    };
  }
  // The first `at` events leave no clash, and the first `clashing` do.
  let at = 0;
  for (let clashing = claims.length; clashing - at > 1; ) {
    const middle = (at + clashing) >> 1;
    if (fillSheet(seating, claims.slice(0, middle)).clash) clashing = middle;
    else at = middle;
  }
  return {
    status: 'contradiction',
    at,
    ...present(fillSheet(seating, claims.slice(0, at)), evidence),
  };
}

/** The notebook with one more mark, and all that follows from it. */
export function markNotebook(notebook: Notebook, fact: Fact): Notebook {
  const evidence = notebook?.evidence;
  if (!Array.isArray(evidence?.events))
    malformed('options.notebook', 'expected a notebook, as createNotebook gives it.');
  const { card, holder, held } = { ...fact };
  return createNotebook({
    ...evidence,
    events: [...evidence.events, { type: 'note', card, holder, held }],
  });
}
