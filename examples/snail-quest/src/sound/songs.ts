export type Voice = 'bell' | 'flute' | 'pluck' | 'bass';

/** A piece of music. `notation.ts` reads its parts, which are all of one length. */
export interface Song {
  readonly eighthsPerMinute: number;
  readonly loops: boolean;
  readonly parts: Partial<Record<Voice, string>>;
}

/** A bar of accompaniment for each chord in `changes`. `pattern` numbers the chord's notes from 1. */
function accompany(changes: string, pattern: string, chords: Record<string, string>): string {
  return changes
    .split(' ')
    .map((name) => pattern.replace(/\d/g, (place) => chords[name]!.split(' ')[Number(place) - 1]!))
    .join(' | ');
}

/** Two bass notes, then three for the harmony. */
const CHORDS = {
  C: 'C3 G2 G3 C4 E4',
  Dm: 'D3 A2 A3 D4 F4',
  Em: 'E3 B2 G3 B3 E4',
  E: 'E3 B2 G#3 B3 E4',
  F: 'F2 C3 A3 C4 F4',
  G: 'G2 D3 G3 B3 D4',
  Am: 'A2 E3 A3 C4 E4',
  A: 'A2 E3 A3 C#4 E4',
  Bb: 'Bb2 F3 Bb3 D4 F4',
  Gm: 'G2 D3 G3 Bb3 D4',
};

function band(changes: string, bass: string, pluck: string): Song['parts'] {
  return { bass: accompany(changes, bass, CHORDS), pluck: accompany(changes, pluck, CHORDS) };
}

export const SONGS = {
  title: {
    eighthsPerMinute: 200,
    loops: true,
    parts: {
      bell: `A4 - C5 F5 - E5 | D5 - - A4 - - | Bb4 - D5 G5 - F5 | E5 - - C5 - - |
             A5 - G5 F5 - C5 | D5 - F5 Bb5 - A5 | G5 - D5 E5 - G5 | F5 - - - . . |
             D5 F5 A5 G5 - F5 | E5 - C5 A4 - - | Bb4 D5 F5 E5 - D5 | C5 - A4 F4 - - |
             G4 Bb4 D5 G5 - A5 | Bb5 - F5 D5 - F5 | E5 - D5 C5 - G4 | F4 - - - . .`,
      ...band('F Dm Gm C F Bb C F Dm Am Bb F Gm Bb C F', '1 - - 2 - -', '. 3 4 5 4 3'),
    },
  },
  shallows: {
    eighthsPerMinute: 250,
    loops: true,
    parts: {
      bell: `E5 . G5 E5 . C5 D5 E5 | C5 . A4 . . E5 D5 C5 | A4 . C5 F5 . E5 F5 A5 | G5 - D5 . B4 . . . |
             E5 . G5 C6 . B5 A5 G5 | A5 . E5 . . C5 D5 E5 | F5 . A5 G5 . D5 B4 D5 | C5 - . G4 C5 . . . |
             A5 - . F5 . A5 C6 A5 | G5 - . E5 . C5 . . | F5 - . D5 . F5 A5 F5 | E5 - . B4 . G4 . . |
             A4 C5 F5 A5 . G5 F5 . | E5 G5 . E5 C5 . A4 G4 | D5 . D5 E5 F5 . B4 . | C5 - - . . . G4 C5`,
      ...band('C Am F G C Am G C F C Dm Em F C G C', '1 - . 2 1 . 2 .', '. 4 . 5 . 3 5 .'),
    },
  },
  reef: {
    eighthsPerMinute: 270,
    loops: true,
    parts: {
      flute: `D5 - . F5 A5 . G5 F5 | E5 - C5 . G4 - . . | Bb4 - . D5 F5 . E5 D5 | C#5 - E5 . A4 - . . |
              D5 E5 F5 . A5 . D6 - | C6 - G5 . E5 . G5 . | F5 . D5 Bb4 . D5 G5 F5 | E5 - C#5 - A4 - . . |
              G5 - - Bb5 A5 G5 . D5 | F5 - - A5 G5 F5 . D5 | D5 F5 Bb5 - A5 - F5 - | G5 - E5 - C5 - . . |
              A5 . A5 G5 F5 . C5 . | Bb4 . D5 G5 . F5 E5 D5 | C#5 . E5 A5 . G5 E5 C#5 | D5 - - - . . . .`,
      ...band('Dm C Bb A Dm C Bb A Gm Dm Bb C F Gm A Dm', '1 . . 1 2 . 1 .', '3 . 5 4 . 5 . 4'),
    },
  },
  deep: {
    eighthsPerMinute: 300,
    loops: true,
    parts: {
      flute: `A4 . A4 C5 E5 . D#5 E5 | A5 - E5 . C5 . B4 A4 | F5 . F5 E5 F5 . A5 F5 | E5 - B4 . G#4 - . . |
              A4 . C5 E5 A5 . B5 C6 | B5 - G5 . D5 . G5 . | A5 . F5 D5 . F5 E5 D5 | E5 . G#5 . B5 - . . |
              D5 - - F5 A5 - F5 . | C5 - - E5 A5 - E5 . | C5 F5 A5 C6 B5 A5 F5 . | G#5 - E5 - B4 - . . |
              F5 E5 D5 . A5 . D5 . | E5 D5 C5 . A5 . C5 . | B4 . E5 . G#5 . B5 G#5 | A5 - - . A4 . . .`,
      ...band('Am Am F E Am G Dm E Dm Am F E Dm Am E Am', '1 1 . 1 2 . 1 2', '5 4 3 4 5 4 3 4'),
    },
  },
  gameOver: {
    eighthsPerMinute: 150,
    loops: false,
    parts: {
      flute: 'E5 - C5 A4 - C5 | D5 - A4 F4 - A4 | B4 - A4 G#4 - B4 | A4 - - - - -',
      ...band('Am Dm E Am', '1 - - - - -', '3 4 5 . . .'),
    },
  },
  ending: {
    eighthsPerMinute: 230,
    loops: true,
    parts: {
      bell: `G4 C5 E5 G5 - - E5 G5 | A5 - F5 - C6 - A5 - | G5 - E5 C5 - E5 G5 E5 | D5 - G5 - B5 - - . |
             C6 - B5 A5 - E5 A5 B5 | C6 - A5 F5 - A5 C6 D6 | B5 - G5 - D6 - B5 - | C6 - - - - - . .`,
      flute: `E4 - - - G4 - - - | A4 - - - F4 - - - | E4 - - - G4 - - - | B4 - - - D5 - - - |
              C5 - - - A4 - - - | A4 - - - C5 - - - | D5 - - - B4 - - - | C5 - - - - - . .`,
      ...band('C F C G Am F G C', '1 - 2 - 1 - 2 -', '3 4 5 4 3 4 5 4'),
    },
  },
} satisfies Record<string, Song>;

const jingle = (parts: Song['parts']): Song => ({ eighthsPerMinute: 560, loops: false, parts });

/** Short pieces that sound over the music. */
export const JINGLES = {
  start: jingle({ bell: 'G5 C6 E6 G6 -' }),
  starfish: jingle({ bell: 'A5 E6 A6 -' }),
  caught: jingle({
    flute: 'B5 Bb5 A5 Ab5 G5 - Eb5 - C5 - - -',
    bass: 'G3 - - - Eb3 - - - C3 - - -',
  }),
  cleared: jingle({
    bell: 'C5 E5 G5 C6 . G5 C6 E6 G6 - - -',
    flute: 'E4 - G4 - C5 - E5 - G5 - - -',
  }),
};
