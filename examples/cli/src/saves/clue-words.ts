import type { ClueState, HistoryEntry, Theory } from '@parlour/clue-deduction';

const formatTheory = ({ suspect, weapon, room }: Theory): string =>
  `${suspect}, ${weapon}, ${room}`;

function describeDeed(entry: HistoryEntry): string {
  switch (entry.type) {
    case 'rolled':
      return `rolls ${entry.dice.join(' and ')}`;
    case 'walked':
      return 'room' in entry.to
        ? `enters the ${entry.to.room}`
        : `walks to ${entry.to.x},${entry.to.y}`;
    case 'took-passage':
      return `takes the passage to the ${entry.to}`;
    case 'suggested':
      return `suggests ${formatTheory(entry)}`;
    case 'passed':
      return 'passes';
    case 'showed':
      return `shows ${entry.card} to ${entry.to}`;
    case 'accused':
      return `accuses ${formatTheory(entry)}: ${entry.correct ? 'right' : 'wrong'}`;
  }
}

/** What a move added to the game's history. The end of a turn adds nothing. */
export function describeClueMove(before: ClueState, after: ClueState): string {
  const entries = after.history.slice(before.history.length);
  const deeds = entries.map((entry) => `${entry.player} ${describeDeed(entry)}`);
  return deeds.join('; ') || `${before.turn} ends the turn`;
}

export function dealLines({ hands, envelope }: ClueState): string[] {
  const held = Object.entries(hands).map(
    ([player, cards]) => `${player} holds ${cards.join(', ')}`,
  );
  return [...held, `The envelope holds ${formatTheory(envelope)}`];
}
