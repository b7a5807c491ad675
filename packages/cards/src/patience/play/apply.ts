import { type Pile, turnCard } from '../../deck/card';
import { type CompiledRules, type CompiledStock, PAIRS_HOME } from '../rules/compiled';
import type { MoveEffects, PatienceMove, PatienceState, Transfer } from '../types';
import { cardsOn, isCovered, partnerOn } from './legality';

/** A position while a move is made on it. Piles are replaced, never changed, so states share them. */
interface Draft {
  readonly piles: Record<string, Pile>;
  readonly carried: MoveEffects['carried'][number][];
  readonly turned: MoveEffects['turned'][number][];
}

function startDraft(state: PatienceState): Draft {
  return { piles: { ...state.piles }, carried: [], turned: [] };
}

/** Replaces the top `cards.length` cards of `from` by putting `cards` on `to`. */
function carry(draft: Draft, from: string, to: string, cards: Pile): void {
  draft.piles[from] = draft.piles[from]!.slice(0, -cards.length);
  draft.piles[to] = [...draft.piles[to]!, ...cards];
  draft.carried.push({ from, to, cards });
}

/** Carries up to `count` cards one by one, which reverses them. */
function dealOut(draft: Draft, from: string, to: string, count: number): void {
  const face = to === 'stock' ? 'down' : 'up';
  const cards = draft.piles[from]!.slice(-count).map((card) => turnCard(card, face));
  if (cards.length > 0) carry(draft, from, to, cards.reverse());
}

/** What follows by itself: spaces are refilled, then uncovered cards turn up. */
function settle(rules: CompiledRules, draft: Draft): void {
  for (const pile of rules.piles) {
    if (pile.refill.length === 0 || cardsOn(draft, pile).length > 0) continue;
    const source = pile.refill.find((id) => draft.piles[id]!.length > 0);
    if (source) dealOut(draft, source, pile.id, 1);
  }
  for (const pile of rules.piles) {
    const cards = cardsOn(draft, pile);
    const top = cards.at(-1);
    if (!top || top.faceUp || isCovered(draft, pile)) continue;
    if (pile.role === 'stock' && !rules.stock?.showTop) continue;
    const card = turnCard(top, 'up');
    draft.piles[pile.id] = [...cards.slice(0, -1), card];
    draft.turned.push({ pile: pile.id, card });
  }
}

/** A freshly laid position, once its spaces are refilled and its free cards turned. */
export function settleState(rules: CompiledRules, state: PatienceState): PatienceState {
  const draft = startDraft(state);
  settle(rules, draft);
  return { ...state, piles: draft.piles };
}

function dealFromStock(stock: CompiledStock, draft: Draft): void {
  if (stock.to.length === 1) {
    dealOut(draft, 'stock', stock.to[0]!.id, stock.draw);
    return;
  }
  for (let row = 0; row < stock.draw; row++) {
    for (const pile of stock.to) dealOut(draft, 'stock', pile.id, 1);
  }
}

function transfer(rules: CompiledRules, state: PatienceState, draft: Draft, move: Transfer): void {
  const cards = state.piles[move.from]!.slice(-move.count);
  const partner = partnerOn(rules, state, cards, rules.byId.get(move.to)!);
  carry(draft, move.from, partner ? PAIRS_HOME : move.to, cards);
  if (partner) carry(draft, move.to, PAIRS_HOME, [partner]);
}

/** What cards earn by reaching a pile, and so lose by leaving it. */
function worthOn(rules: CompiledRules, id: string, count: number): number {
  const { role, takes } = rules.byId.get(id)!;
  if (role !== 'foundation') return 0;
  return count * rules.scoring.home + (takes === 'suit' ? rules.scoring.suit : 0);
}

function scoreMove(rules: CompiledRules, draft: Draft, move: PatienceMove): number {
  const { turn, moveCost, passCost } = rules.scoring;
  const roleOf = (id: string): string => rules.byId.get(id)!.role;
  let points = turn * draft.turned.filter(({ pile }) => roleOf(pile) === 'tableau').length;
  if (move.type === 'deal') {
    return points - moveCost - (draft.carried[0]?.to === 'stock' ? passCost : 0);
  }
  for (const { from, to, cards } of draft.carried) {
    points += worthOn(rules, to, cards.length) - worthOn(rules, from, cards.length);
  }
  return roleOf(draft.carried[0]!.to) === 'foundation' ? points : points - moveCost;
}

/** A card counts as just taken down until it is moved again or covered. */
function stillTakenDown(rules: CompiledRules, state: PatienceState, draft: Draft): number[] {
  const held = (state.takenDown ?? []).filter(
    (id) =>
      !draft.carried.some(({ cards }) => cards.some((card) => card.id === id)) &&
      rules.piles.some((pile) => cardsOn(draft, pile).at(-1)?.id === id),
  );
  const isHome = (id: string): boolean => rules.byId.get(id)!.role === 'foundation';
  for (const { from, to, cards } of draft.carried) {
    if (isHome(from) && !isHome(to)) held.push(cards.at(-1)!.id);
  }
  return held;
}

/** Makes a legal move, and tells what it did. */
export function makeMove(
  rules: CompiledRules,
  state: PatienceState,
  move: PatienceMove,
): { readonly state: PatienceState; readonly effects: MoveEffects } {
  const draft = startDraft(state);
  let { dealCount, pass } = state;
  if (move.type === 'move') {
    transfer(rules, state, draft, move);
  } else if (state.piles.stock!.length > 0) {
    dealFromStock(rules.stock!, draft);
    dealCount++;
  } else {
    dealOut(draft, 'waste', 'stock', state.piles.waste!.length);
    pass++;
  }
  settle(rules, draft);
  const { piles, carried, turned } = draft;
  const points = scoreMove(rules, draft, move);
  const [score, moveCount] = [state.score + points, state.moveCount + 1];
  const next = { piles, baseRank: state.baseRank, score, moveCount, dealCount, pass };
  const takenDown = stillTakenDown(rules, state, draft);
  return {
    state: takenDown.length > 0 ? { ...next, takenDown } : next,
    effects: { carried, turned, points },
  };
}
