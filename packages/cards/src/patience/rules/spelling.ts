/** The fewest letters to add, drop or change to turn one word into the other. */
function distance(word: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 0; i < word.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < other.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(word[i] !== other[j])));
    }
    row = next;
  }
  return row[other.length]!;
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  let limit = typed.length > 3 ? 3 : 2;
  let nearest: string | undefined;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) >= limit) continue;
    const apart = distance(typed.toLowerCase(), word.toLowerCase());
    if (apart < Math.min(limit, word.length)) [limit, nearest] = [apart, word];
  }
  return nearest;
}
