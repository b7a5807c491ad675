import type { Evidence } from '@parlour/clue-deduction';
import { readJsonData } from '../reference-data';

/** A position of the reference data. Counts are decimal strings, since some pass 2^53. */
export interface Position extends Evidence {
  readonly id: string;
  readonly tags: readonly string[];
  readonly expect:
    | { readonly contradictionAt: number }
    | { readonly deals: string; readonly counts: Record<string, Record<string, string>> };
}

export function readPositions(tag?: string): Position[] {
  return readJsonData<Position[]>('clue/positions.json').filter(
    ({ tags }) => tag === undefined || tags.includes(tag),
  );
}
