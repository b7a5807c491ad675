import { useMemo } from 'react';
import { useAnswer } from '../detective';
import type { ClueView } from '../game';
import type { Notes, Settings } from '../play/stores';
import { cellKey, deducedEntry, type Sheet } from './marks';

/** The player's hand, their pencil marks, and as much deduction as they have asked for. */
export function useSheet(
  view: ClueView,
  marks: Notes['marks'],
  help: Settings['help'],
): { sheet: Sheet; stale: boolean } {
  const { result, stale } = useAnswer('deduce', help === 'off' ? undefined : [view.evidence]);
  const { player, hand } = view;
  const sheet = useMemo<Sheet>(
    () => (cell) => {
      if (cell.holder === player)
        return { mark: hand.includes(cell.card) ? 'yes' : 'no', certain: true };
      const deduced = deducedEntry(result, cell);
      if (deduced.certain) return deduced;
      return {
        mark: marks[cellKey(cell)],
        probability: help === 'odds' ? deduced.probability : undefined,
      };
    },
    [result, marks, help, player, hand],
  );
  return { sheet, stale };
}
