/** A note, timed in eighths from the start of its part. */
export interface Note {
  readonly at: number;
  readonly length: number;
  readonly hertz: number;
}

const SEMITONES = 'C.D.EF.G.A.B';
const NOTE = /^([A-G])([#b]?)(\d)$/;

/** Reads a part. Each word lasts an eighth: a note such as `F#4`, `-` to hold it, or `.` for a rest. `|` is a bar line. */
export function parsePart(text: string): { notes: Note[]; length: number } {
  const words = text.split(/[\s|]+/).filter(Boolean);
  const notes = words.flatMap((word, at) => {
    if (word === '-' || word === '.') return [];
    const [, letter, sign, octave] = NOTE.exec(word) ?? [];
    if (!letter) throw new Error(`"${word}" is not a note.`);
    const key = SEMITONES.indexOf(letter) + Number(sign === '#') - Number(sign === 'b');
    let length = 1;
    while (words[at + length] === '-') length++;
    return [{ at, length, hertz: 440 * 2 ** (Number(octave) - 4 + (key - 9) / 12) }];
  });
  return { notes, length: words.length };
}
