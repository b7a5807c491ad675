import { requireArrangement, type State, solved, TURN_STATES } from './state';

/** A state as the data of a cubing.js `KPattern`. */
export type KPatternData = Record<'STONES' | 'BONES', { pieces: number[]; orientation: number[] }>;

/** The puzzle as a cubing.js `KPuzzleDefinition`. */
export interface KPuzzleDefinition {
  name: string;
  orbits: { orbitName: string; numPieces: number; numOrientations: number }[];
  defaultPattern: KPatternData;
  moves: Record<string, Record<string, { permutation: number[]; orientationDelta: number[] }>>;
}

/** A state for `new KPattern(kpuzzle, data)` in cubing.js. */
export function toKPattern(state: State): KPatternData {
  const { stones, twists, bones } = requireArrangement(state);
  return {
    STONES: { pieces: [...stones], orientation: [...twists] },
    BONES: { pieces: [...bones], orientation: bones.map(() => 0) },
  };
}

function toMove({ stones, twists, bones }: State): KPuzzleDefinition['moves'][string] {
  return {
    STONES: { permutation: [...stones], orientationDelta: [...twists] },
    BONES: { permutation: [...bones], orientationDelta: bones.map(() => 0) },
  };
}

/** The puzzle, with every piece distinct, for `new KPuzzle(definition)` in cubing.js. */
export function toKPuzzle(): KPuzzleDefinition {
  return {
    name: 'enigma',
    orbits: [
      { orbitName: 'STONES', numPieces: solved.stones.length, numOrientations: 3 },
      { orbitName: 'BONES', numPieces: solved.bones.length, numOrientations: 1 },
    ],
    defaultPattern: toKPattern(solved),
    moves: { U: toMove(TURN_STATES[0]!), D: toMove(TURN_STATES[5]!) },
  };
}
