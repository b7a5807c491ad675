import assert from 'node:assert/strict';
import {
  allTurns,
  applyTurns,
  createGeometry,
  formatPosition,
  formatTurns,
  getLevel,
  isSolved,
  orderOf,
  parseTurns,
  type State,
  solve,
  solved,
  stateFromColours,
  stickerColours,
  type Turn,
  toKPattern,
  toKPuzzle,
} from '@parlour/enigma-discs';
import { KPattern, KPuzzle } from 'cubing/kpuzzle';
import { readJsonData } from '../reference-data';
import type { Check } from '../suites';
import { readScrambles, replayed } from './reference';

type Pair = [number, number];

interface Puzzle {
  geometry: { upperCentre: Pair; lowerCentre: Pair; pointInsideSticker: Pair[] };
  stoneStickers: number[][];
  boneStickers: number[][];
  stickerMoves: Record<string, number[]>;
  pieceMoves: Record<string, State>;
  groupOrder: string;
  elementOrders: Record<string, number>;
  positionsAtDepth: { turns: number[]; clicks: number[] };
  kpuzzle: unknown;
}

/** Longer ones are solved by the benchmark. */
const LONGEST = 23;
const level = { colours: Array.from({ length: 52 }, (_, sticker) => sticker) };
const after = (text: string): State => applyTurns(solved, parseTurns(text));

function countLayers(turns: readonly Turn[], depth: number): number[] {
  const seen = new Set([formatPosition(solved)]);
  const sizes = [1];
  for (let layer = [solved]; sizes.length <= depth; sizes.push(layer.length)) {
    layer = layer
      .flatMap((state) => turns.map((turn) => applyTurns(state, [turn])))
      .filter((state) => seen.size < seen.add(formatPosition(state)).size);
  }
  return sizes;
}

function checkGeometry({ geometry, stoneStickers, boneStickers }: Puzzle): void {
  const { discs, stickers, pieces } = createGeometry();
  assert.deepEqual(
    pieces.map((piece) => piece.stickers),
    [...stoneStickers, ...boneStickers],
  );
  const away = ({ centre }: { centre: { x: number; y: number } }, [x, y]: Pair): number =>
    Math.hypot(centre.x - x, centre.y - y);
  assert.ok(away(discs.U, geometry.upperCentre) + away(discs.D, geometry.lowerCentre) < 1e-4);
  geometry.pointInsideSticker.forEach((point, sticker) => {
    assert.ok(away(stickers[sticker]!, point) < 3, `sticker ${sticker} lies elsewhere`);
  });
}

function* puzzleChecks(puzzle: Puzzle): Iterable<Check> {
  const same = (name: string, actual: () => unknown, expected: unknown): Check => ({
    name,
    run: () => assert.deepEqual(actual(), expected),
  });
  yield { name: 'geometry', run: () => checkGeometry(puzzle) };
  yield same('KPuzzle', toKPuzzle, puzzle.kpuzzle);
  yield same('group order', () => String(BigInt(getLevel().positions)), puzzle.groupOrder);
  for (const disc of ['U', 'D']) {
    yield same(`pieces of ${disc}`, () => after(disc), puzzle.pieceMoves[disc]);
    yield same(
      `stickers of ${disc}`,
      () => stickerColours(after(disc), { level }),
      puzzle.stickerMoves[disc],
    );
  }
  for (const [text, order] of Object.entries(puzzle.elementOrders)) {
    yield same(`order of ${text}`, () => orderOf(after(text)), order);
  }
  const { turns, clicks } = puzzle.positionsAtDepth;
  const singleClicks = allTurns.filter((turn) => Math.abs(turn.clicks) === 1);
  yield same('positions by turns', () => countLayers(allTurns, 6), turns.slice(0, 7));
  yield same('positions by clicks', () => countLayers(singleClicks, 10), clicks.slice(0, 11));
}

export function* checks(): Iterable<Check> {
  yield* puzzleChecks(readJsonData<Puzzle>('enigma/puzzle.json'));
  const kpuzzle = new KPuzzle(toKPuzzle());
  for (const each of readScrambles()) {
    const state = { stones: each.stones, twists: each.twists, bones: each.bones };
    yield {
      name: `${each.id}: turns and stickers`,
      run() {
        if (each.scramble) assert.deepEqual(after(each.scramble), state);
        assert.deepEqual(stickerColours(state, { level }), each.stickers);
        assert.deepEqual(stateFromColours(each.stickers, { level }), state);
        const turns = parseTurns(each.turnSolution);
        assert.ok(isSolved(applyTurns(state, turns)));
        const theirs = new KPattern(kpuzzle, toKPattern(state)).applyAlg(formatTurns(turns));
        assert.ok(theirs.isIdentical(kpuzzle.defaultPattern()), 'cubing.js disagrees');
      },
    };
    if (each.optimalTurns > LONGEST) continue;
    yield {
      name: `${each.id}: optimal length`,
      run: () => assert.equal(replayed(state, solve(state, { optimal: true })), each.optimalTurns),
    };
  }
}
