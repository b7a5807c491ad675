// Shortcuts that never lose a win, each with the conditions on the rules under which that holds.
// Rules that miss a condition are searched without the shortcut.
import { allSuits, colourOf, type Suit } from '../../deck/card';
import type { CompiledPile, CompiledRules, CompiledSequence } from '../../patience/rules/compiled';
import { behaviourOf } from './symmetry';
import type { Model, SafeRule } from './types';

const UNBOUNDED = 99;

function copiesOf({ pack }: CompiledRules, suit: Suit): number {
  return pack.filter((card) => card.suit === suit && card.rank === 1).length;
}

/** Whether every card has its place on a foundation that is built up in suit, a card at a time. */
function hasPlainFoundations(rules: CompiledRules, baseRank: number): boolean {
  const homes = rules.byRole.foundation;
  const isPlain = ({ build, takes, space, capacity, lift, refill }: CompiledPile): boolean =>
    build?.rank === 'up' &&
    build.suit === 'same' &&
    (build.wrap ? capacity === rules.topRank : capacity >= rules.topRank && baseRank === 1) &&
    takes === 'card' &&
    (space === 'base' || space === baseRank) &&
    (lift === 'none' || lift === 'top') &&
    refill.length === 0;
  const tied = (suit: Suit): number => homes.filter((home) => home.suit === suit).length;
  return (
    homes.every((home) => isPlain(home) && !home.supermove) &&
    homes.length * rules.topRank === rules.pack.length &&
    (homes.every(({ suit }) => !suit) || allSuits.every((s) => tied(s) === copiesOf(rules, s)))
  );
}

/** The sequence of the tableau, if the game is to build down there and up on plain foundations. */
function plainBuild(rules: CompiledRules, baseRank: number): CompiledSequence | undefined {
  const { tableau } = rules.byRole;
  const first = tableau[0]!;
  const isPlain = (pile: CompiledPile): boolean =>
    pile.coveredBy.length === 0 &&
    (pile.role === 'tableau' || pile.role === 'foundation' || !pile.build);
  const plain =
    rules.win === 'all-home' &&
    rules.pairTotal === undefined &&
    (rules.stock?.to ?? []).every(({ role }) => role === 'waste') &&
    rules.piles.every(isPlain) &&
    tableau.every((pile) => behaviourOf(pile) === behaviourOf(first)) &&
    first.build?.rank === 'down' &&
    first.lift !== 'none' &&
    hasPlainFoundations(rules, baseRank);
  return plain ? first.build : undefined;
}

function liftsOnlySequences({ lift, run, build }: CompiledPile): boolean {
  return lift === 'top' || (lift !== 'any' && JSON.stringify(run) === JSON.stringify(build));
}

/**
 * A card is safe to send home once it is of no use to build on: whatever could lie on it is home,
 * or could go home instead, and is of no use either.
 */
export function findSafeRule(rules: CompiledRules, baseRank: number): SafeRule | undefined {
  const build = plainBuild(rules, baseRank);
  if (!build) return undefined;
  const column = rules.byRole.tableau[0]!;
  const comesBack = rules.byRole.foundation.some(({ lift }) => lift !== 'none');
  const isFeeder = (id: string): boolean => {
    const { role, space, refill } = rules.byId.get(id)!;
    return role === 'reserve' && space === 'none' && refill.length === 0;
  };
  const isSimple = (pile: CompiledPile): boolean =>
    pile.refill.every(isFeeder) &&
    (pile.role === 'tableau' || (pile.refill.length === 0 && pile.takes === 'card')) &&
    (pile.role === 'tableau' || pile.lift === 'top' || pile.lift === 'none') &&
    (pile.role !== 'waste' || pile.space === 'none') &&
    pile.takes !== 'suit';
  // Round the corner, a base card can hold the last rank; it is harmless only once it is home.
  const circular = build.wrap || baseRank !== 1;
  if (!rules.piles.every(isSimple) || (circular && comesBack)) return undefined;

  // A card that moves with a heap on its back cannot go home instead, so it has to be there.
  const slack = liftsOnlySequences(column) ? 1 : 0;
  function lagOf(own: Suit, other: Suit): number {
    if (own === other) return 0;
    if (build!.suit === 'same' || copiesOf(rules, other) === 0) return UNBOUNDED;
    const card = { id: 0, rank: 1, faceUp: true } as const;
    const sameColour = colourOf({ ...card, suit: own }) === colourOf({ ...card, suit: other });
    return slack + Number(build!.suit === 'alternate-colour' && sameColour);
  }
  return {
    lag: Int32Array.from(allSuits.flatMap((own) => allSuits.map((other) => lagOf(own, other)))),
    copies: Int32Array.from(allSuits, (suit) => copiesOf(rules, suit)),
    least: Number(circular),
    // Taking a card out of a waste that is dealt in packets changes which cards come up later.
    fromWaste: (rules.stock?.draw ?? 1) * (rules.stock?.to.length ?? 1) === 1,
  };
}

/**
 * Where any run can move, two cards that could hold the same run can hold the same cards. So a run
 * need only be split to send the card under it home (Blake and Gent, "The Winnability of Klondike
 * Solitaire and Many Other Patience Games"), and it does not matter which of them holds which run.
 */
export function canKeepRuns(rules: CompiledRules, baseRank: number): boolean {
  const build = plainBuild(rules, baseRank);
  const column = rules.byRole.tableau[0]!;
  return (
    findSafeRule(rules, baseRank)?.least === 0 &&
    allSuits.every((suit) => copiesOf(rules, suit) <= 1) &&
    (build?.suit === 'alternate-colour' || build?.suit === 'any') &&
    column.lift === 'run' &&
    liftsOnlySequences(column) &&
    column.takes === 'group' &&
    (column.space === 'none' || column.space === rules.topRank) &&
    column.capacity >= rules.pack.length &&
    column.refill.length === 0 &&
    !column.suit &&
    rules.piles.every(
      ({ role, space }) => role === 'tableau' || role === 'foundation' || space === 'none',
    )
  );
}

/** Whether dealing touches nothing but stock and waste, so it can wait until a card is wanted. */
export function hasTalon(rules: CompiledRules): boolean {
  const waste = rules.byId.get('waste');
  const named = rules.piles.flatMap((pile) => [...pile.coveredBy, ...pile.refill]);
  return (
    rules.stock !== undefined &&
    rules.stock.passes > 1 &&
    rules.stock.to.length === 1 &&
    rules.deal.every(({ to, face }) => face === 'up' || !to.includes(waste!)) &&
    // Where one refill waits for another, even a deal can set it off.
    rules.piles.every(({ refill }) => refill.every((id) => !rules.byId.get(id)!.refill.length)) &&
    (rules.pairTotal === undefined ||
      rules.byRole.foundation.every(({ lift }) => lift === 'none')) &&
    waste?.lift === 'top' &&
    !waste.build &&
    waste.space === 'none' &&
    waste.takes !== 'suit' &&
    waste.refill.length + waste.coveredBy.length === 0 &&
    !named.includes('stock') &&
    !named.includes('waste')
  );
}

/** How cards leave the tableau, if none ever joins it and none comes back from a foundation. */
export function findClearing(rules: CompiledRules): Model['clearsBy'] {
  const { piles, byRole, stock, pairTotal } = rules;
  const takers = piles.filter(
    (pile) => pile.build || pile.space !== 'none' || pile.takes === 'suit',
  );
  const onlyClears =
    piles.every(
      ({ role, lift, refill }) => !refill.length && (role !== 'foundation' || lift === 'none'),
    ) && (stock?.to ?? []).every(({ role }) => role !== 'tableau');
  // A foundation that covers a pile would shut it in with its first card.
  const isShutIn = ({ coveredBy }: CompiledPile): boolean =>
    coveredBy.some((id) => rules.byId.get(id)!.role !== 'tableau');
  if (!onlyClears || piles.some(isShutIn)) return undefined;
  if (pairTotal !== undefined) {
    return pairTotal !== 'same-rank' && takers.length === 0 ? 'pairs' : undefined;
  }
  const isInTurn = ({ role, takes, build }: CompiledPile): boolean =>
    role === 'foundation' && takes === 'card' && !!build && build.rank !== 'any' && !build.wrap;
  return byRole.foundation.length === 1 && takers.every(isInTurn) ? 'neighbours' : undefined;
}
