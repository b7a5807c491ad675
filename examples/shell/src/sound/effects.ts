/** The parameters of a ZzFX sound, in its order: volume, randomness, frequency, attack and so on. */
export type SoundParameters = readonly (number | undefined)[];

/** One sound, and how many seconds into an effect it starts. */
export type Note = readonly [delay: number, sound: SoundParameters];

const chime = (hertz: number, release: number): SoundParameters => [
  0.6,
  0,
  hertz,
  0.005,
  0.05,
  release,
  1,
];

/** The effects that every app may use by name. */
export const effects = {
  tap: [[0, [0.4, 0.05, 620, 0, 0.005, 0.03, 1]]],
  place: [[0, [0.7, 0.1, 170, 0, 0.01, 0.05, 1, 1, -4, 0, 0, 0, 0, 1.5]]],
  slide: [[0, [0.18, 0.1, 900, 0.02, 0.02, 0.07, 4, 1, 0, 0, 0, 0, 0, 6]]],
  refuse: [
    [0, [0.6, 0, 196, 0.005, 0.03, 0.06, 1]],
    [0.1, [0.6, 0, 147, 0.005, 0.05, 0.1, 1]],
  ],
  success: [
    [0, chime(659, 0.15)],
    [0.09, chime(988, 0.3)],
  ],
  win: [
    [0, chime(523, 0.2)],
    [0.12, chime(659, 0.2)],
    [0.24, chime(784, 0.2)],
    [0.4, chime(1047, 0.9)],
    [0.4, chime(659, 0.9)],
  ],
} as const satisfies Record<string, readonly Note[]>;
