import type { HistoryEntry } from '../game';

interface Turn {
  readonly id: number;
  readonly player: string;
  readonly entries: HistoryEntry[];
}

/** The history, parted where one turn ends and the next begins. */
export function inTurns(history: readonly HistoryEntry[]): Turn[] {
  const turns: Turn[] = [];
  for (const entry of history) {
    const turn = turns.at(-1);
    const isAnswer = entry.type === 'passed' || entry.type === 'showed';
    const goesOn =
      isAnswer ||
      (entry.player === turn?.player && entry.type !== 'rolled' && entry.type !== 'took-passage');
    if (turn && goesOn) turn.entries.push(entry);
    else turns.push({ id: turns.length, player: entry.player, entries: [entry] });
  }
  return turns;
}
