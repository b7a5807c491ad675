// The rules that a careful player applies. A round first finds all that the marks so far allow,
// then writes it, so each mark gets one of its shallowest causes. A rule also fires when it is
// already broken: every contradiction then shows as one cell marked both ways.
import type { CardSet, Claim } from './claims';
import type { Seating } from './seating';
import { type Cause, NO, Sheet, UNKNOWN, YES } from './sheet';

/** Says whether a deduction is seen. Each deduction has a number that stays the same. */
export type Notice = (deduction: number) => boolean;

interface Finding {
  readonly cells: readonly number[];
  readonly mark: number;
  readonly cause: Cause;
}

/** One holder a card, and a card that nobody else can hold. */
function checkCard(sheet: Sheet, card: number): Finding | undefined {
  const { marks, width } = sheet;
  const first = card * width;
  let held = -1;
  let possible = 0;
  let last = first + width - 1;
  for (let cell = first; cell < first + width; cell++) {
    if (marks[cell] === NO) continue;
    possible++;
    last = cell;
    if (marks[cell] === YES) held = cell;
  }
  if (held >= 0 ? possible === 1 : possible > 1 || sheet.seating.faceUp.includes(card))
    return undefined;
  const others: number[] = [];
  for (let cell = first; cell < first + width; cell++)
    if (cell !== (held >= 0 ? held : last)) others.push(cell);
  return held >= 0
    ? { cells: others, mark: NO, cause: sheet.because('held-elsewhere', [held]) }
    : { cells: [last], mark: YES, cause: sheet.because('nobody-else', others) };
}

/** A full hand, and a hand that needs every card left to it. */
function checkHand(sheet: Sheet, player: number): Finding | undefined {
  const { marks, width, seating } = sheet;
  const size = seating.sizes[player]!;
  let held = 0;
  let possible = 0;
  for (let cell = player; cell < marks.length; cell += width) {
    if (marks[cell] === YES) held++;
    if (marks[cell] !== NO) possible++;
  }
  const full = held >= size;
  if (full ? possible === size : possible > size) return undefined;
  const [known, enough] = full ? [YES, size] : [NO, seating.cards.length - size];
  const premises: number[] = [];
  const cells: number[] = [];
  for (let cell = player; cell < marks.length; cell += width) {
    (marks[cell] === known && premises.length < enough ? premises : cells).push(cell);
  }
  return {
    cells,
    mark: -known,
    cause: sheet.because(full ? 'hand-full' : 'hand-needs-rest', premises),
  };
}

/** One card of a category in the envelope, and the last card left. */
function checkCategory(sheet: Sheet, cards: readonly number[]): Finding | undefined {
  const { envelope } = sheet.seating;
  const answer = cards.find((card) => sheet.at(card, envelope) === YES);
  if (answer !== undefined) {
    const others = cards.filter((card) => card !== answer && sheet.at(card, envelope) !== NO);
    if (others.length === 0) return undefined;
    const cause = sheet.because('category-solved', [sheet.cell(answer, envelope)]);
    return { cells: others.map((card) => sheet.cell(card, envelope)), mark: NO, cause };
  }
  let left: number | undefined;
  for (const card of cards) {
    if (sheet.at(card, envelope) === NO || sheet.holderOf(card) >= 0) continue;
    if (left !== undefined) return undefined;
    left = card;
  }
  const last = left ?? cards[0]!;
  const premises = cards
    .filter((card) => card !== last)
    .map((card) => sheet.cell(card, sheet.holderOf(card) >= 0 ? sheet.holderOf(card) : envelope));
  return {
    cells: [sheet.cell(last, envelope)],
    mark: YES,
    cause: sheet.because('last-in-category', premises),
  };
}

/** The mark that one of a set's cards must have. */
const wantedBy = (sheet: Sheet, set: CardSet): number =>
  set.holder === sheet.seating.envelope ? NO : YES;

function isMet(sheet: Sheet, set: CardSet): boolean {
  const wanted = wantedBy(sheet, set);
  for (const card of set.cards) if (sheet.at(card, set.holder) === wanted) return true;
  return false;
}

/** The last card that a player can have shown, or that can have made an accusation wrong. */
function checkSet(sheet: Sheet, set: CardSet): Finding | undefined {
  let left: number | undefined;
  for (const card of set.cards) {
    if (sheet.at(card, set.holder) !== UNKNOWN) continue;
    if (left !== undefined) return undefined;
    left = card;
  }
  const last = left ?? set.cards[0]!;
  const premises = set.cards
    .filter((card) => card !== last)
    .map((card) => sheet.cell(card, set.holder));
  const mark = wantedBy(sheet, set);
  const cause = sheet.because(mark === YES ? 'last-of-shown' : 'wrong-accusation', premises, [
    set.event,
  ]);
  return { cells: [sheet.cell(last, set.holder)], mark, cause };
}

/** Applies the rules until they give nothing that is noticed, or a clash. Returns the work done. */
export function cascade(sheet: Sheet, notices: Notice = () => true): number {
  const { cards, categories, envelope } = sheet.seating;
  let work = 0;
  while (!sheet.clash) {
    sheet.sets = sheet.sets.filter((set) => !isMet(sheet, set));
    work += cards.length + sheet.sets.length;
    const findings: (Finding | undefined)[] = [];
    let id = 0;
    for (let card = 0; card < cards.length; card++)
      if (notices(id++)) findings.push(checkCard(sheet, card));
    for (let player = 0; player < envelope; player++)
      if (notices(id++)) findings.push(checkHand(sheet, player));
    for (const members of categories)
      if (notices(id++)) findings.push(checkCategory(sheet, members));
    for (const set of sheet.sets)
      if (notices(id + sheet.cell(set.event, set.holder))) findings.push(checkSet(sheet, set));
    let changed = false;
    for (const finding of findings) {
      if (!finding) continue;
      changed = true;
      for (const cell of finding.cells) sheet.write(cell, finding.mark, finding.cause);
    }
    if (!changed) break;
  }
  return work;
}

/** A sheet with these events entered, and all that the rules make of them. */
export function fillSheet(seating: Seating, claims: readonly Claim[]): Sheet {
  const sheet = new Sheet(seating);
  for (const claim of claims) sheet.enter(claim);
  cascade(sheet);
  return sheet;
}
