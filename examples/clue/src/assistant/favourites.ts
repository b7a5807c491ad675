import type { Evidence } from '../game';
import { ENVELOPE, type Sheet } from '../notebook/marks';

const SAME_CHANCE = 1e-9;

/** The card of a category that is likeliest to be in the envelope. */
export interface Favourite {
  readonly category: string;
  readonly card: string;
  /** 0 if the chances are not known. */
  readonly chance: number;
  /** How many other cards are just as likely. */
  readonly rivals: number;
  readonly certain: boolean;
}

export function favouritesOf({ categories }: Evidence, sheet: Sheet): Favourite[] {
  return categories.map(({ name, cards }) => {
    const entries = cards.map((card) => sheet({ card, holder: ENVELOPE }));
    const chances = entries.map(({ mark, probability = 0 }) => (mark === 'yes' ? 1 : probability));
    const chance = Math.max(...chances);
    const best = chances.indexOf(chance);
    return {
      category: name,
      card: cards[best]!,
      chance,
      rivals: chances.filter((other) => chance - other < SAME_CHANCE).length - 1,
      certain: entries[best]!.mark === 'yes',
    };
  });
}

export function isClosed({ events }: Evidence): boolean {
  return events.some((event) => event.type === 'accusation' && event.correct);
}
