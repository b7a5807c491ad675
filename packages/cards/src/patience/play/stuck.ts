// A game is stuck if no position within reach shows a new card or has more cards home. The search
// stops at the first such position, so it never acts on a card that the player has not seen.
import { formatPile } from '../../deck/notation';
import type { CompiledRules } from '../rules/compiled';
import type { MoveEffects, PatienceState } from '../types';
import { makeMove } from './apply';
import { cardsHome, cardsOn, isWon, listMoves } from './legality';

/** Moves tried before the search gives the game the benefit of the doubt. */
const MAX_TRIES = 3000;

function positionKey(rules: CompiledRules, state: PatienceState): string {
  const endless = rules.stock?.passes === Number.POSITIVE_INFINITY;
  const piles = rules.piles.map((pile) => formatPile(cardsOn(state, pile)));
  return `${endless ? Math.min(state.pass, 2) : state.pass}|${piles.join('|')}`;
}

/** After the first pass, every card of the stock has been seen. */
function showsNewCard(before: PatienceState, { carried, turned }: MoveEffects): boolean {
  if (turned.some(({ pile }) => pile !== 'stock')) return true;
  return before.pass === 1 && carried.some(({ from }) => from === 'stock');
}

export function isStuck(rules: CompiledRules, start: PatienceState): boolean {
  if (isWon(rules, start)) return false;
  const home = cardsHome(rules, start);
  const seen = new Set([positionKey(rules, start)]);
  const queue = [start];
  let tries = 0;
  for (const before of queue) {
    for (const move of listMoves(rules, before)) {
      const { state, effects } = makeMove(rules, before, move);
      const progress =
        showsNewCard(before, effects) || cardsHome(rules, state) > home || isWon(rules, state);
      if (progress || ++tries > MAX_TRIES) return false;
      const key = positionKey(rules, state);
      if (!seen.has(key)) queue.push(state);
      seen.add(key);
    }
  }
  return true;
}
