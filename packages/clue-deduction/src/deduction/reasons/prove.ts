// Reasoning past the cascade, of the kinds that a person can follow: counting a hand's free
// places, and supposing a mark until it fails.
import { cascade } from '../cascade';
import { type Cause, NO, type Sheet, UNKNOWN, YES } from '../sheet';
import type { Meter, Task } from '../task';

const MOST_STARTS = 12;

/** If a player showed from as many separate sets as they have free places, they hold nothing else. */
function commitHand(sheet: Sheet, player: number): boolean {
  const { cards, sizes } = sheet.seating;
  const marked = (among: readonly number[], mark: number): number[] =>
    among.filter((card) => sheet.at(card, player) === mark);
  const all = cards.map((_, card) => card);
  const held = marked(all, YES);
  const free = sizes[player]! - held.length;
  const sets = sheet.sets
    .filter(({ holder }) => holder === player)
    .map((set) => ({ ...set, open: marked(set.cards, UNKNOWN) }))
    .sort((a, b) => a.open.length - b.open.length);
  for (const start of sets.length < free ? [] : sets.slice(0, MOST_STARTS)) {
    const chosen = [start];
    const covered = new Set(start.open);
    for (const set of sets) {
      if (chosen.length === free || set.open.some((card) => covered.has(card))) continue;
      chosen.push(set);
      for (const card of set.open) covered.add(card);
    }
    const others = marked(all, UNKNOWN).filter((card) => !covered.has(card));
    if (chosen.length < free || others.length === 0) continue;
    const premises = new Set([...held, ...chosen.flatMap((set) => marked(set.cards, NO))]);
    const events = chosen.map(({ event }) => event).sort((a, b) => a - b);
    const cause = sheet.because(
      'hand-committed',
      [...premises].map((card) => sheet.cell(card, player)),
      events,
    );
    for (const card of others) sheet.write(sheet.cell(card, player), NO, cause);
    return true;
  }
  return false;
}

function settle(sheet: Sheet, meter: Meter): void {
  const players = sheet.seating.holders.slice(0, -1);
  do meter.work += sheet.marks.length + 4 * cascade(sheet);
  while (!sheet.clash && players.some((_, player) => commitHand(sheet, player)));
}

/** Why `cell` must have `mark`, if supposing the opposite leads to a clash. */
function refuteOpposite(sheet: Sheet, cell: number, mark: number, meter: Meter): Cause | undefined {
  const trial = sheet.copy();
  trial.write(cell, -mark, trial.because('supposed'));
  settle(trial, meter);
  if (!trial.clash) return undefined;
  const cost = 1 + trial.clash.cause.cost + trial.causes[trial.clash.cell]!.cost;
  return { rule: 'supposition-fails', events: [], premises: [], cost, trial };
}

/** Tries to derive a mark that is known to be certain, with as few suppositions as it can. */
export function* prove(sheet: Sheet, target: number, mark: number, meter: Meter): Task<boolean> {
  for (;;) {
    settle(sheet, meter);
    if (sheet.marks[target] === mark) return true;
    const direct = refuteOpposite(sheet, target, mark, meter);
    if (direct) {
      sheet.write(target, mark, direct);
      return true;
    }
    const lemmas: [number, number, Cause][] = [];
    for (let cell = 0; cell < sheet.marks.length; cell++) {
      for (const guess of sheet.marks[cell] === UNKNOWN ? [YES, NO] : []) {
        const cause = refuteOpposite(sheet, cell, guess, meter);
        if (cause) lemmas.push([cell, guess, cause]);
        yield;
      }
    }
    if (lemmas.length === 0) return false;
    for (const lemma of lemmas) sheet.write(...lemma);
  }
}
