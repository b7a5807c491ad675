import { editDistance } from '#internal';

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  let limit = typed.length > 3 ? 3 : 2;
  let nearest: string | undefined;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) >= limit) continue;
    const apart = editDistance(typed.toLowerCase(), word.toLowerCase());
    if (apart < Math.min(limit, word.length)) [limit, nearest] = [apart, word];
  }
  return nearest;
}
