/** Edits between two words, a swap of neighbours counting as one. */
export function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        replace,
        above[j]! + 1,
        row[j - 1]! + 1,
        swapped ? twoAbove[j - 2]! + 1 : replace,
      );
    }
    [twoAbove, above] = [above, row];
  }
  return above[b.length]!;
}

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
