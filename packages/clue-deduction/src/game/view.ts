import { codedError, quote } from '#internal';
import type { ClueEvent, Refutation } from '../deduction/types';
import { cardsOf, categoriesOf } from './board';
import { listMoves } from './legality';
import type { ClueState, ClueView, HistoryEntry, Tabletop } from './types';

export function playerToMove({ phase, question, turn }: Tabletop): string | undefined {
  return phase === 'over' ? undefined : (question?.asked ?? turn);
}

function asSeenBy(entry: HistoryEntry, viewer: string | null): HistoryEntry {
  if (entry.type !== 'showed' || entry.player === viewer || entry.to === viewer) return entry;
  return { type: 'showed', player: entry.player, to: entry.to };
}

function eventsIn(history: readonly HistoryEntry[], events: ClueEvent[]): ClueEvent[] {
  let passed: string[] = [];
  let refuted: Refutation[] = [];
  for (const entry of history) {
    const { player } = entry;
    if (entry.type === 'suggested') {
      passed = [];
      refuted = [];
      events.push({ type: 'suggestion', player, cards: cardsOf(entry), passed, refuted });
    } else if (entry.type === 'passed') passed.push(player);
    else if (entry.type === 'showed')
      refuted.push(entry.card === undefined ? { player } : { player, card: entry.card });
    else if (entry.type === 'accused')
      events.push({ type: 'accusation', player, cards: cardsOf(entry), correct: entry.correct });
  }
  return events;
}

/** Copies the public fields by name, so that a new secret in the state stays out by default. */
export function viewOf(state: ClueState, player: string | null): ClueView {
  const {
    board,
    rules,
    players,
    turn,
    phase,
    dice,
    tokens,
    weapons,
    brought,
    out,
    question,
    winner,
    hands,
  } = state;
  if (player !== null && !players.includes(player)) {
    throw codedError(
      'unknown-player',
      `${quote(player)} is not playing. Name one of ${players.join(', ')}, or null for a spectator.`,
    );
  }
  const hand = player === null ? [] : hands[player]!;
  const history = state.history.map((entry) => asSeenBy(entry, player));
  const toMove = playerToMove(state) ?? null;
  return {
    board,
    rules,
    players,
    turn,
    phase,
    dice,
    tokens,
    weapons,
    brought,
    out,
    question,
    winner,
    history,
    player,
    hand,
    toMove,
    legalMoves: player !== null && player === toMove ? listMoves(state) : [],
    evidence: {
      categories: categoriesOf(board),
      players: players.map((name) => ({ name, handSize: hands[name]!.length })),
      events: eventsIn(history, player === null ? [] : [{ type: 'hand', player, cards: hand }]),
    },
    solution: phase === 'over' ? { envelope: state.envelope, hands } : null,
  };
}
