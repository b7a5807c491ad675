// The rows or the columns of a grid as bits, so that a scan crosses 32 cells at a time. A blocked
// border surrounds them: line `l` is stored as `l + 1`, and position `p` as bit `p + 1`.

/** A bit for each cell, in lines. */
export class BitLines {
  readonly wordsPerLine: number;
  readonly words: Int32Array;

  /** Every bit starts set. */
  constructor(lines: number, length: number) {
    this.wordsPerLine = (length + 33) >> 5;
    this.words = new Int32Array((lines + 2) * this.wordsPerLine).fill(-1);
  }

  /** 1 or 0. One line or position outside the grid is allowed. */
  get(line: number, position: number): number {
    const bit = position + 1;
    return (this.words[(line + 1) * this.wordsPerLine + (bit >> 5)]! >>> bit) & 1;
  }

  flip(line: number, position: number): void {
    const bit = position + 1;
    this.words[(line + 1) * this.wordsPerLine + (bit >> 5)]! ^= 1 << bit;
  }

  /** The position of the first set bit after `position`. */
  after(line: number, position: number): number {
    const { words } = this;
    const first = (line + 1) * this.wordsPerLine;
    const bit = position + 2;
    let index = first + (bit >> 5);
    let word = words[index]! & (-1 << bit);
    while (word === 0) word = words[++index]!;
    return ((index - first) << 5) + 30 - Math.clz32(word & -word);
  }

  /** The position of the last set bit before `position`. */
  before(line: number, position: number): number {
    const { words } = this;
    const first = (line + 1) * this.wordsPerLine;
    let index = first + (position >> 5);
    let word = words[index]! & ~(-2 << position);
    while (word === 0) word = words[--index]!;
    return ((index - first) << 5) + 30 - Math.clz32(word);
  }
}

/** The blocked cells along one axis, and the cells at which a jump in each direction must stop. */
export class JumpLines {
  readonly blocked: BitLines;
  readonly forward: BitLines;
  readonly backward: BitLines;
  private readonly lines: number;

  constructor(lines: number, length: number) {
    this.lines = lines;
    this.blocked = new BitLines(lines, length);
    this.forward = new BitLines(lines, length);
    this.backward = new BitLines(lines, length);
  }

  /** Opens a blocked cell or blocks an open one. */
  flip(line: number, position: number): void {
    this.blocked.flip(line, position);
    this.markStops(line - 1, line + 1, position >> 5, (position + 2) >> 5);
  }

  /** A jump stops at a blocked cell, and where a wall beside it has just ended. */
  markStops(firstLine = 0, lastLine = this.lines, firstWord = 0, lastWord = Infinity): void {
    const { words, wordsPerLine } = this.blocked;
    const lineEnd = Math.min(lastLine + 1, this.lines);
    const wordEnd = Math.min(lastWord + 1, wordsPerLine);
    for (let line = Math.max(firstLine, 0); line < lineEnd; line++) {
      for (let word = firstWord; word < wordEnd; word++) {
        const index = (line + 1) * wordsPerLine + word;
        let forward = words[index]!;
        let backward = forward;
        for (
          let side = index - wordsPerLine;
          side <= index + wordsPerLine;
          side += 2 * wordsPerLine
        ) {
          const beside = words[side]!;
          const earlier = word > 0 ? words[side - 1]! : 0;
          const later = word + 1 < wordsPerLine ? words[side + 1]! : 0;
          forward |= ~beside & ((beside << 1) | (earlier >>> 31));
          backward |= ~beside & ((beside >>> 1) | (later << 31));
        }
        this.forward.words[index] = forward;
        this.backward.words[index] = backward;
      }
    }
  }
}
