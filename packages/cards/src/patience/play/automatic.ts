// Moves that an app may play unasked. A card is safe at home if no card will ever need to lie on
// it. That is worked out from the rules and the foundations alone, so it gives no hidden card away.
import { type Card, turnCard } from '../../deck/card';
import type { CompiledPile, CompiledRules } from '../rules/compiled';
import { sequenceFault } from '../rules/sequence';
import type { PatienceMove, PatienceState, Transfer } from '../types';
import { makeMove } from './apply';
import { buildFault, cardsOn, dealFault, isWon, transfersFrom } from './legality';
import { sendSuitHome } from './targets';

const isHome = (pile: CompiledPile): boolean => pile.role === 'foundation';

/** Whether a card has only one place in the foundations' order, so that going there is no choice. */
function homesAreOrdered(rules: CompiledRules): boolean {
  if (rules.pairTotal !== undefined || rules.stock?.to.some(isHome)) return false;
  return rules.byRole.foundation.every(
    ({ takes, build, space }) =>
      takes === 'suit' ||
      (space !== 'any' && build?.suit === 'same' && (build.rank === 'up' || build.rank === 'down')),
  );
}

/** Whether all foundations follow one rule, so that it is no matter which of them takes a card. */
function homesAreAlike({ byRole: { foundation }, topRank }: CompiledRules): boolean {
  const [first] = foundation;
  return foundation.every(
    ({ takes, build, space, capacity, refill, coveredBy }) =>
      takes === 'card' &&
      space === first!.space &&
      build?.rank === first!.build?.rank &&
      (build?.wrap ? capacity === topRank : capacity >= topRank) &&
      refill.length + coveredBy.length === 0,
  );
}

function movesHome(rules: CompiledRules, state: PatienceState, from: CompiledPile): Transfer[] {
  if (isHome(from)) return [];
  return transfersFrom(rules, state, from, 1).filter(({ to }) => isHome(rules.byId.get(to)!));
}

/** Whether the cards that lie on a card can travel with it though they could not follow it home. */
function carriesStrangers({ lift, run, build }: CompiledPile): boolean {
  return lift === 'any' || run?.rank !== build?.rank || run?.suit !== build?.suit;
}

/**
 * Whether any card could need `host` to lie on. One that can go straight home does not, unless a
 * third needs it in turn. The same holds for one that is home and may come down again.
 */
function isNeeded(rules: CompiledRules, state: PatienceState, host: Card): boolean {
  const builders = rules.piles.filter((pile) => pile.build && !isHome(pile));
  const homes = rules.byRole.foundation;
  const atHome = homes.flatMap((pile) => cardsOn(state, pile));
  const mayComeDown = homes.some(({ lift }) => lift !== 'none');
  const hosts = [host];
  const seen = new Set<string>();
  for (const under of hosts) {
    for (const guest of rules.pack) {
      const name = guest.rank + guest.suit;
      if (seen.has(name) || builders.every(({ build }) => sequenceFault(build!, under, guest))) {
        continue;
      }
      seen.add(name);
      const isTwin = ({ rank, suit }: Card): boolean => rank === guest.rank && suit === guest.suit;
      const away = rules.pack.filter(isTwin).length - atHome.filter(isTwin).length;
      const takers = homes.filter(
        (home) => !buildFault(rules, state, [turnCard(guest, 'up')], home),
      );
      if (away > takers.length || (away > 0 && builders.some(carriesStrangers))) return true;
      if (away > 0 || mayComeDown) hosts.push(guest);
    }
  }
  return false;
}

/** Whether taking its top card early could upset a later deal or refill. */
function upsetsDealing(rules: CompiledRules, state: PatienceState, from: CompiledPile): boolean {
  const { stock } = rules;
  const lastCard = cardsOn(state, from).length === 1;
  if (lastCard && from.refill.some((id) => rules.byId.get(id)!.role !== 'reserve')) return true;
  if (!stock?.to.includes(from)) return false;
  if (from.role === 'waste') return stock.draw > 1 && state.pass < stock.passes;
  return !stock.ontoEmpty && state.piles.stock!.length > 0;
}

/** A test of whether a card that can go home does no harm there. */
function harmlessAtHome(rules: CompiledRules, state: PatienceState): (card: Card) => boolean {
  const covers = rules.piles.flatMap(({ coveredBy }) => coveredBy);
  if (covers.some((id) => isHome(rules.byId.get(id)!))) return () => false;
  if (rules.pairTotal !== undefined) {
    const building = rules.piles.some((pile) => pile.build && !isHome(pile));
    return (card) => !building && card.rank === rules.pairTotal;
  }
  const plain = rules.win === 'all-home' && homesAreOrdered(rules) && homesAreAlike(rules);
  return (card) => plain && !isNeeded(rules, state, card);
}

export function autoMove(rules: CompiledRules, state: PatienceState): Transfer | undefined {
  if (isWon(rules, state)) return undefined;
  const isHarmless = harmlessAtHome(rules, state);
  for (const from of rules.piles) {
    const top = cardsOn(state, from).at(-1);
    if (!top || state.takenDown?.includes(top.id)) continue;
    const suit = from.role === 'tableau' ? sendSuitHome(rules, state, from.id) : undefined;
    if (suit) return suit;
    const [move] = movesHome(rules, state, from);
    if (move && !upsetsDealing(rules, state, from) && isHarmless(top)) return move;
  }
  return undefined;
}

/** Whether the player has seen every card whose place could decide the game. */
function holdsNoSecret(rules: CompiledRules, state: PatienceState): boolean {
  const orderIsNoMatter = rules.stock?.draw === 1 && !Number.isFinite(rules.stock.passes);
  return rules.piles.every(
    (pile) =>
      (pile.role === 'stock' && (state.pass > 1 || orderIsNoMatter)) ||
      cardsOn(state, pile).every(({ faceUp }) => faceUp),
  );
}

/** The move home to the lowest foundation, so that the suits rise together. */
function nextHome(rules: CompiledRules, state: PatienceState): Transfer | undefined {
  const height = ({ to }: Transfer): number => state.piles[to]!.length;
  const suits = rules.byRole.tableau.flatMap(({ id }) => sendSuitHome(rules, state, id) ?? []);
  const cards = rules.piles.flatMap((from) => movesHome(rules, state, from));
  return suits[0] ?? cards.sort((a, b) => height(a) - height(b))[0];
}

export function finish(rules: CompiledRules, start: PatienceState): PatienceMove[] | undefined {
  if (isWon(rules, start)) return [];
  if (!homesAreOrdered(rules) || !holdsNoSecret(rules, start)) return undefined;
  const turns = rules.stock?.to.every(({ role }) => role === 'waste');
  const moves: PatienceMove[] = [];
  let state = start;
  let passOfLastHome = state.pass;
  while (!isWon(rules, state)) {
    const home = nextHome(rules, state);
    if (home) passOfLastHome = state.pass;
    else if (!turns || dealFault(rules, state) || state.pass > passOfLastHome + 1) return undefined;
    // A foundation that refills another pile could hand the same card back for ever.
    if (moves.length > (rules.pack.length + 2) ** 2) return undefined;
    const move = home ?? { type: 'deal' };
    moves.push(move);
    state = makeMove(rules, state, move).state;
  }
  return moves;
}
