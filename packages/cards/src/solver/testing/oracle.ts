// The slow, obvious answers: only the engine's own moves, and no shortcuts.
import { formatPile } from '../../deck/notation';

export function positionText(game, { piles, pass }) {
  const counted = game.rules.stock?.passes === 'unlimited' ? 1 : pass;
  return `${counted}|${Object.values(piles).map(formatPile).join('|')}`;
}

/** `solved` or `unsolvable`; nothing if there are more than `limit` positions to look at. */
export function bruteForce(game, start, limit = 1500) {
  const seen = new Set([positionText(game, start)]);
  const stack = [start];
  while (stack.length > 0 && seen.size <= limit) {
    const state = stack.pop();
    if (game.outcome(state)?.status === 'won') return 'solved';
    for (const move of game.moves(state).toReversed()) {
      const next = game.apply(state, move);
      const text = positionText(game, next);
      if (!seen.has(text)) stack.push(next);
      seen.add(text);
    }
  }
  return stack.length === 0 ? 'unsolvable' : undefined;
}

/** The start and the state after each move. Throws if the engine refuses one. */
export function statesAlong(game, start, moves) {
  const states = [start];
  for (const move of moves) {
    const refusal = game.check(states.at(-1), move);
    if (refusal) throw new Error(`Move ${states.length}: ${refusal.message}`);
    states.push(game.apply(states.at(-1), move));
  }
  return states;
}

export function wins(game, start, moves) {
  return game.outcome(statesAlong(game, start, moves).at(-1))?.status === 'won';
}

/** The states of a game in which each of `choices` picks a legal move. */
export function wander(game, start, choices) {
  const states = [start];
  for (const choice of choices) {
    const moves = game.moves(states.at(-1));
    if (moves.length === 0 || game.outcome(states.at(-1))) break;
    states.push(game.apply(states.at(-1), moves[choice % moves.length]));
  }
  return states;
}
