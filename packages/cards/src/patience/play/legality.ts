// What is legal. These functions give codes and no messages, since listing moves calls them often.
// Each tests that a card is face up before it reads it, so no answer depends on a hidden card.
import type { Card, Pile } from '../../deck/card';
import { type CompiledPile, type CompiledRules, PAIRS_HOME } from '../rules/compiled';
import { countRuns, isWholeSuit, sequenceFault } from '../rules/sequence';
import type { PatienceMove, PatienceRefusalCode, PatienceState, Transfer } from '../types';

type Fault = PatienceRefusalCode | undefined;
type Table = Pick<PatienceState, 'piles'>;

export function cardsOn(table: Table, pile: CompiledPile): Pile {
  return table.piles[pile.id]!;
}

export function isCovered(table: Table, pile: CompiledPile): boolean {
  return pile.coveredBy.some((id) => table.piles[id]!.length > 0);
}

export function cardsHome(rules: CompiledRules, table: Table): number {
  return rules.byRole.foundation.reduce((sum, pile) => sum + cardsOn(table, pile).length, 0);
}

export function isWon(rules: CompiledRules, state: PatienceState): boolean {
  if (rules.win === 'all-home') return cardsHome(rules, state) === rules.pack.length;
  return rules.byRole.tableau.every((pile) => cardsOn(state, pile).length === 0);
}

/** Whether a built sequence could get from one pile to another a part at a time. */
function fitsSupermove(
  rules: CompiledRules,
  state: PatienceState,
  from: CompiledPile,
  cards: Pile,
  to: CompiledPile | undefined,
): boolean {
  const isFree = (pile: CompiledPile): boolean =>
    pile !== to &&
    pile.space === 'any' &&
    !pile.suit &&
    cardsOn(state, pile).length === 0 &&
    !isCovered(state, pile);
  const spaces = rules.byRole.tableau.filter(isFree).length;
  // A cell holds one card, so it is no help with parts that are runs.
  if (from.lift === 'run') return countRuns(from.run, cards) <= 2 ** spaces;
  return cards.length <= (rules.byRole.cell.filter(isFree).length + 1) * 2 ** spaces;
}

function groupFault(from: CompiledPile, cards: Pile, pileSize: number): Fault {
  if (cards.length === 1 || from.lift === 'any') return undefined;
  if (from.lift === 'top') return 'one-card-only';
  if (countRuns(from.run, cards) > 1) return 'not-a-run';
  return from.lift === 'top-or-all' && cards.length < pileSize ? 'one-card-only' : undefined;
}

export function liftFault(
  rules: CompiledRules,
  state: PatienceState,
  from: CompiledPile,
  count: number,
): Fault {
  const pile = cardsOn(state, from);
  if (from.lift === 'none') return 'cannot-lift';
  if (count > pile.length) return 'not-enough-cards';
  if (isCovered(state, from)) return 'covered';
  const cards = pile.slice(-count);
  if (!cards.every(({ faceUp }) => faceUp)) return 'face-down';
  const fault = groupFault(from, cards, pile.length);
  if (!fault || !from.supermove) return fault;
  if (countRuns(from.build, cards) > 1) return 'not-a-run';
  return fitsSupermove(rules, state, from, cards, undefined) ? undefined : 'too-many-cards';
}

/** The card on `to` that `cards` would pair off with, if there is one. */
export function partnerOn(
  rules: CompiledRules,
  state: PatienceState,
  cards: Pile,
  to: CompiledPile,
): Card | undefined {
  const total = rules.pairTotal;
  if (total === undefined || cards.length > 1 || to.role === 'foundation') return undefined;
  const top = cardsOn(state, to).at(-1);
  if (!top?.faceUp || isCovered(state, to)) return undefined;
  const { rank } = cards[0]!;
  return (total === 'same-rank' ? rank === top.rank : rank + top.rank === total) ? top : undefined;
}

export function buildFault(
  rules: CompiledRules,
  state: PatienceState,
  cards: Pile,
  to: CompiledPile,
): Fault {
  const pile = cardsOn(state, to);
  const [first, top] = [cards[0]!, pile.at(-1)];
  if (to.takes === 'suit') {
    if (!isWholeSuit(cards, rules.topRank)) return 'incomplete-suit';
    if (to.suit && first.suit !== to.suit) return 'wrong-suit';
    return top ? 'pile-full' : undefined;
  }
  if (to.takes === 'card' && cards.length > 1) return 'one-card-only';
  if (!to.build && to.space === 'none') return 'cannot-build';
  if (pile.length + cards.length > to.capacity) return 'pile-full';
  if (to.suit && cards.some(({ suit }) => suit !== to.suit)) return 'wrong-suit';
  if (!top) {
    const wanted = to.space === 'base' ? state.baseRank : to.space;
    return wanted === 'any' || wanted === first.rank ? undefined : 'space-restricted';
  }
  if (!to.build) return 'cannot-build';
  return top.faceUp ? sequenceFault(to.build, top, first) : 'face-down';
}

/** Why `cards`, which may leave `from`, may not go to `to`. */
export function dropFault(
  rules: CompiledRules,
  state: PatienceState,
  from: CompiledPile,
  cards: Pile,
  to: CompiledPile,
): Fault {
  if (to === from) return 'same-pile';
  if (isCovered(state, to)) return 'covered';
  if (partnerOn(rules, state, cards, to)) return undefined;
  if (rules.pairTotal !== undefined && cards.length === 1) {
    if (to.id === PAIRS_HOME) return cards[0]!.rank === rules.pairTotal ? undefined : 'not-a-pair';
    if (!to.build && cardsOn(state, to).at(-1)?.faceUp) return 'not-a-pair';
  }
  const fault = buildFault(rules, state, cards, to);
  if (fault || !groupFault(from, cards, cardsOn(state, from).length)) return fault;
  return fitsSupermove(rules, state, from, cards, to) ? undefined : 'too-many-cards';
}

export function dealFault(rules: CompiledRules, state: PatienceState): Fault {
  const { stock } = rules;
  // As in PySolFC, a stock that deals straight home may still be dealt out after the win.
  if (isWon(rules, state) && !stock?.to.every(({ role }) => role === 'foundation'))
    return 'game-over';
  if (!stock) return 'stock-empty';
  if (state.piles.stock!.length > 0) {
    const isSpace = (pile: CompiledPile): boolean =>
      pile.role === 'tableau' && cardsOn(state, pile).length === 0;
    return !stock.ontoEmpty && stock.to.some(isSpace) ? 'empty-column' : undefined;
  }
  if (stock.passes === 1 || state.piles.waste!.length === 0) return 'stock-empty';
  return state.pass < stock.passes ? undefined : 'no-passes-left';
}

/** Every legal move of the top `count` cards of `from`, in the order of the piles. */
export function transfersFrom(
  rules: CompiledRules,
  state: PatienceState,
  from: CompiledPile,
  count: number,
): Transfer[] {
  if (liftFault(rules, state, from, count)) return [];
  const cards = cardsOn(state, from).slice(-count);
  return rules.piles
    .filter((to) => !dropFault(rules, state, from, cards, to))
    .map((to) => ({ type: 'move', from: from.id, to: to.id, count }));
}

function* eachMove(rules: CompiledRules, state: PatienceState): Generator<PatienceMove> {
  for (const from of isWon(rules, state) ? [] : rules.piles) {
    if (from.lift === 'none') continue;
    const pile = cardsOn(state, from);
    const most = from.lift === 'top' && !from.supermove ? 1 : pile.length;
    for (let count = 1; count <= most && pile.at(-count)?.faceUp; count++) {
      yield* transfersFrom(rules, state, from, count);
    }
  }
  if (!dealFault(rules, state)) yield { type: 'deal' };
}

export function listMoves(rules: CompiledRules, state: PatienceState): PatienceMove[] {
  return [...eachMove(rules, state)];
}

export function hasMove(rules: CompiledRules, state: PatienceState): boolean {
  return !eachMove(rules, state).next().done;
}
