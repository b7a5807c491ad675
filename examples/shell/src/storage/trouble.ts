import type { Problem } from '../problem';
import { createSignal, type Signal } from '../signal';

/** Something about storage that the player should be told. */
export type Trouble =
  | { readonly kind: 'not-saved' }
  | { readonly kind: 'unreadable-data'; readonly text: string }
  | { readonly kind: 'unreadable-game'; readonly text: string; readonly problem: Problem }
  | { readonly kind: 'bad-link'; readonly problem: Problem }
  | { readonly kind: 'game-kept'; readonly goBack: () => void };

/** Storage is read before the page is drawn, so reports wait here until the frame takes them. */
export const troubles: Signal<readonly Trouble[]> = createSignal<readonly Trouble[]>([]);

export function reportTrouble(trouble: Trouble): void {
  troubles.set([...troubles.get(), trouble]);
}

/** The reports that nobody has taken yet. */
export function takeTroubles(): readonly Trouble[] {
  const waiting = troubles.get();
  if (waiting.length > 0) troubles.set([]);
  return waiting;
}
