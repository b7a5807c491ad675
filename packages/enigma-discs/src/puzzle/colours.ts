import { codedError } from '#internal';
import { boneGroups, face, requireColours, stoneGroups, stoneLook } from './colouring';
import { type LevelOptions, levelOf } from './levels';
import { isOdd, requireArrangement, type State, stateFromPieces, totalTwist } from './state';
import { BONE_STICKERS, STONE_STICKERS, stickersOf } from './stickers';

type Colours = readonly number[];

/** The colour number that shows on each of the 52 stickers. */
export function stickerColours(state: State, options: LevelOptions = {}): number[] {
  const { colours } = levelOf(options, { state });
  return stickersOf(requireArrangement(state)).map((sticker) => colours[sticker]!);
}

/** Whether the colours match the level's, whichever of several identical pieces sits where. */
export function isSolved(state: State, options: LevelOptions = {}): boolean {
  const { colours } = levelOf(options, { state });
  return stickerColours(state, options).every((colour, sticker) => colour === colours[sticker]);
}

/** Gives each place a piece with its look, or throws what is wrong with the first that has none. */
function matchPieces(kind: 'stone' | 'bone', seen: Colours, goal: Colours): number[] {
  const [places, look] = kind === 'stone' ? [STONE_STICKERS, stoneLook] : [BONE_STICKERS, face];
  const have = places.map((stickers) => look(goal, stickers));
  const wanted = places.map((stickers) => look(seen, stickers));
  const unused: (string | undefined)[] = [...have];
  const pieces = wanted.map((each) => {
    const piece = unused.indexOf(each);
    if (piece >= 0) unused[piece] = undefined;
    return piece;
  });
  const stranger = wanted.findIndex((each) => !have.includes(each));
  const place = stranger >= 0 ? stranger : pieces.indexOf(-1);
  if (place < 0) return pieces;

  const stickers = places[place]!;
  const colours = face(seen, stickers);
  const details = { kind, places: [place], stickers };
  if (kind === 'bone' && unused.includes(face(seen, stickers, 1))) {
    const message = `The bone in place ${place} is flipped end over end, which no turn does.`;
    throw codedError('flipped-bone', message, details);
  }
  if (stranger >= 0) {
    const message = `No ${kind} of this level has the colours ${colours}, seen in place ${place}.`;
    throw codedError('unknown-piece', message, details);
  }
  const alike = [...wanted.keys()].filter((other) => wanted[other] === wanted[place]);
  const count = have.filter((each) => each === wanted[place]).length;
  const message = `The ${kind} with the colours ${colours} is in places ${alike.join(', ')}, but the level has only ${count}.`;
  throw codedError('duplicate-piece', message, {
    kind,
    places: alike,
    stickers: alike.flatMap((other) => places[other]!),
  });
}

/** Reorders the places of a group of identical pieces. */
export type Rearrange = (places: readonly number[]) => readonly number[];

/** A reachable state that shows `seen`. Twist and parity are mended where that does not show. */
export function assemble(seen: Colours, goal: Colours, rearrange?: Rearrange): State {
  const stones = matchPieces('stone', seen, goal);
  const bones = matchPieces('bone', seen, goal);
  const groups = [
    ...stoneGroups(goal).map(({ pieces }) => ({ pieces, list: stones })),
    ...boneGroups(goal).map(({ pieces }) => ({ pieces, list: bones })),
  ].filter(({ pieces }) => pieces.length > 1);
  for (const { pieces, list } of groups) {
    const places = pieces.map((piece) => list.indexOf(piece));
    rearrange?.(places).forEach((place, n) => {
      list[place] = pieces[n]!;
    });
  }
  if (groups[0] && isOdd(stones) !== isOdd(bones)) {
    const { pieces, list } = groups[0];
    const [first, second] = [list.indexOf(pieces[0]!), list.indexOf(pieces[1]!)];
    [list[first], list[second]] = [list[second]!, list[first]!];
  }
  const twists = stones.map((stone, place) => {
    const home = face(goal, STONE_STICKERS[stone]!);
    return [0, 1, 2].findIndex((twist) => face(seen, STONE_STICKERS[place]!, twist) === home);
  });
  const plain = stoneGroups(goal).find(({ twistShows }) => !twistShows);
  if (plain) twists[stones.indexOf(plain.pieces[0]!)] = (3 - totalTwist(twists)) % 3;
  return stateFromPieces({ stones, twists, bones });
}

/**
 * Reads a state from the 52 colour numbers seen on a puzzle, and throws the reason if no turns can
 * reach it. Where pieces are identical, it gives one of the states that look like this.
 */
export function stateFromColours(colours: readonly number[], options: LevelOptions = {}): State {
  return assemble(requireColours(colours, 'invalid-colours'), levelOf(options).colours);
}
