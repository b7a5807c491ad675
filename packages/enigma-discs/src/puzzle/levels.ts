import { codedError, type OptionNames, quote, requireOptions } from '#internal';
import { type Colouring, countPositions, requireColours } from './colouring';
import { BONE_STICKERS, STICKERS, STONE_STICKERS, tipSlot } from './stickers';

/** The name of a built-in level. */
export type LevelId =
  | 'spark'
  | 'crown'
  | 'poles'
  | 'corners'
  | 'petals'
  | 'turnstile'
  | 'compass'
  | 'sunrise'
  | 'twin-stars'
  | 'mosaic'
  | 'enigma';

/**
 * One digit a place, in base 36: the colour of each stone, of the stone's sticker that points at
 * the centre of its disc, and of each bone. Each level brings in one more colour.
 */
const DESIGNS: Record<LevelId, readonly [string, string, string]> = {
  spark: ['0000000000', '0000000000', '00100000000'],
  crown: ['0110000000', '0110000000', '00000000200'],
  poles: ['0110000220', '0110000220', '00000300000'],
  corners: ['1122003344', '1122003344', '00000000000'],
  petals: ['1122553344', '1122553344', '01020500000'],
  turnstile: ['1122553344', '1122553344', '01020603040'],
  compass: ['1122553344', '1122553344', '01720603740'],
  sunrise: ['1122553344', '8888553344', '01720603740'],
  'twin-stars': ['1122553344', '8888889999', '01720603740'],
  mosaic: ['1122553344', '8888889999', '01725683a49'],
  enigma: ['17256839a4', 'bbbbbbbbbb', '01725683a49'],
};

/** A colouring with its figures. */
export interface Level extends Colouring {
  readonly id: LevelId | 'custom';
  /** How many different colours it has. The built-in levels number theirs from 0. */
  readonly colourCount: number;
  /** How many positions look different. It is exact: `BigInt(positions)` has every digit. */
  readonly positions: number;
}

/** A level's id, a level, or a colouring of your own. */
export type LevelChoice = LevelId | Colouring;

/** The option of every function that depends on the colours. */
export interface LevelOptions {
  /** By default that of the state, if it comes from a game, or else `enigma`: all distinct. */
  readonly level?: LevelChoice;
}

function describe(id: Level['id'], colours: number[]): Level {
  return Object.freeze({
    id,
    colours: Object.freeze(colours),
    colourCount: new Set(colours).size,
    positions: countPositions(colours),
  });
}

function paint([stones, tips, bones]: readonly [string, string, string]): number[] {
  const colours = new Array<number>(STICKERS).fill(0);
  STONE_STICKERS.forEach((stickers, place) => {
    stickers.forEach((sticker, slot) => {
      colours[sticker] = Number.parseInt((slot === tipSlot(place) ? tips : stones)[place]!, 36);
    });
  });
  BONE_STICKERS.forEach((stickers, place) => {
    for (const sticker of stickers) colours[sticker] = Number.parseInt(bones[place]!, 36);
  });
  return colours;
}

function buildLevels(): readonly (Level & { readonly id: LevelId })[] {
  const ids = Object.keys(DESIGNS) as LevelId[];
  return Object.freeze(
    ids.map((id) => describe(id, paint(DESIGNS[id])) as Level & { id: LevelId }),
  );
}

/** The eleven levels, from the easiest to the one in which every piece is distinct. */
export const levels: readonly (Level & { readonly id: LevelId })[] = /* @__PURE__ */ buildLevels();

/** Looks up a level by its id, or checks a colouring and counts its positions. */
export function getLevel(level: LevelChoice = 'enigma'): Level {
  const named = levels.find((each) => each === level || each.id === level);
  if (named) return named;
  if (typeof level !== 'object' || level === null || Array.isArray(level)) {
    const ids = levels.map(({ id }) => id).join(', ');
    const message = `A level is { colours } or one of ${ids}, not ${quote(level)}.`;
    throw codedError('invalid-level', message);
  }
  const colours = requireColours(level.colours, 'invalid-level');
  const same = levels.find((each) => each.colours.every((colour, n) => colour === colours[n]));
  return same ?? describe('custom', colours);
}

/**
 * Checks that the options have no name but `names`, by default `level` alone. Gives the level that
 * they name, or else that of the state, if it comes from a game.
 */
export function levelOf<Options extends LevelOptions>(
  options: Options,
  { state, names }: { state?: object; names?: NoInfer<OptionNames<Options>> } = {},
): Level {
  if ('colourCount' in Object(options)) {
    const message = 'Expected options, as in { level }, not a level.';
    throw codedError('invalid-option', message, { name: 'options' });
  }
  const { level } = requireOptions<LevelOptions>(options, names ?? { level: true });
  return getLevel(level === undefined ? (state as LevelOptions | undefined)?.level : level);
}
