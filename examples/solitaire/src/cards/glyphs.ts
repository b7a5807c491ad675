// Indices are strokes, not text, so that they are the same bold shapes on every machine.

/** Rank letters and digits, 100 high and 60 wide; the ten is 80 wide. */
export const RANK_GLYPHS: Readonly<Record<string, string>> = {
  A: 'M0 100 30 0 60 100M11 70h38',
  2: 'M5 24C6-8 56-8 55 26 54 52 10 66 4 100H57',
  3: 'M6 0H53L26 39C66 34 68 100 28 100 16 100 7 95 3 86',
  4: 'M45 100V0L0 71H61',
  5: 'M52 0H11L7 44C28 28 57 38 57 68 57 104 14 108 3 86',
  6: 'M48 3C20-7 3 18 3 60v9a27 31 0 1 0 54 0 27 31 0 1 0-54 0',
  7: 'M3 0H57C38 28 26 62 23 100',
  8: 'M30 45a23 22.5 0 1 1 .1 0 27 27.5 0 1 1-.1 0',
  9: 'M12 97C40 107 57 82 57 40v-9a27 31 0 1 0-54 0 27 31 0 1 0 54 0',
  10: 'M-2 12 11 0V100M39 26a21 26 0 0 1 42 0v48a21 26 0 0 1-42 0z',
  J: 'M26 0H50V72C50 108 4 108 4 76',
  Q: 'M2 32a28 32 0 0 1 56 0v36a28 32 0 0 1-56 0zM34 72l30 30',
  K: 'M5 0V100M55 0 5 60M24 40 58 100',
  B: 'M5 46H30C62 46 62 0 30 0H5V100H32C67 100 67 46 30 46',
  D: 'M5 0V100H22C70 100 70 0 22 0z',
};

/** Suit signs, in a box of 100 by 100 around the origin. */
export const SUIT_GLYPHS: Readonly<Record<string, string>> = {
  C: 'M-5 9C-7 1-12-5-16-11A23 23 0 1 1 16-11C12-5 7 1 5 9 7 4 10-1 15-5A23 23 0 1 1 5 21C6 34 10 43 18 50H-18C-10 43-6 34-5 21A23 23 0 1 1-15-5C-10-1-7 4-5 9zM-9-14H9V22H-9z',
  D: 'M0-50Q17-22 40 0 17 22 0 50-17 22-40 0-17-22 0-50z',
  H: 'M0 48C-12 26-47 4-47-22-47-52-8-56 0-25 8-56 47-52 47-22 47 4 12 26 0 48z',
  S: 'M0-50C12-28 45-12 45 13 45 36 14 42 4 21 5 34 9 43 17 50H-17C-9 43-5 34-4 21-14 42-45 36-45 13-45-12-12-28 0-50z',
};

type Pip = readonly [x: number, y: number];

const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((y): Pip[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]): Pip[] => rows.map((y) => [0, y]);

/** Where the pips of each number card stand, from -1 to 1 each way. */
export const PIPS: Readonly<Record<number, readonly Pip[]>> = {
  2: middle(-0.9, 0.9),
  3: middle(-1, 0, 1),
  4: sides(-0.9, 0.9),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
