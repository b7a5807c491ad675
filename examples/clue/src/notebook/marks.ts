import type { Cell, DeduceResult } from '../game';

export type Pencil = 'no' | 'yes' | 'maybe';

/** What a cell of the notebook shows. */
export interface Entry {
  readonly mark?: Pencil;
  /** Whether the mark is proven, and so not the player's to change. */
  readonly certain?: boolean;
  readonly probability?: number;
}

export type Sheet = (cell: Cell) => Entry;

export const ENVELOPE = 'envelope';

const CYCLE = [undefined, 'no', 'yes', 'maybe'] as const;

export function cellKey({ card, holder }: Cell): string {
  return `${card}/${holder}`;
}

/** Blank, cross, tick, question mark; or the other way round. */
export function cycleMark(mark: Pencil | undefined, direction: 1 | -1): Pencil | undefined {
  return CYCLE.at((CYCLE.indexOf(mark) + direction) % CYCLE.length);
}

/** What a deduction says of a cell. It may be an old one, about other players or cards. */
export function deducedEntry(deduction: DeduceResult | undefined, { card, holder }: Cell): Entry {
  if (!deduction || deduction.status === 'contradiction') return {};
  const mark = deduction.marks[card]?.[holder];
  if (mark === 'yes' || mark === 'no') return { mark, certain: true };
  if (mark !== 'unknown' || deduction.status !== 'consistent') return {};
  return { probability: deduction.probabilities[card]?.[holder] };
}

/** An open chance in whole percent. It never reads 0 or 100, which would claim certainty. */
export function percentOf(probability: number): number {
  return Math.min(99, Math.max(1, Math.round(probability * 100)));
}

/** What the marks in a card's row come to. */
export function standingOf(
  sheet: Sheet,
  card: string,
  players: readonly { name: string }[],
): 'guilty' | 'cleared' | undefined {
  const { mark } = sheet({ card, holder: ENVELOPE });
  if (mark === 'yes') return 'guilty';
  const held = players.some(({ name }) => sheet({ card, holder: name }).mark === 'yes');
  return held || mark === 'no' ? 'cleared' : undefined;
}
