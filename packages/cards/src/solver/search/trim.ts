// Takes the pointless moves out of a winning line: detours that one move can replace, and cards
// that are moved twice where once, or not at all, would do.
import { countOf, DEAL, FACE_MASK, FROM_TALON, fromOf, moveCode, PAIR, toOf } from '../model/codes';
import { scramble } from '../model/scramble';
import type { Board } from '../position/board';
import { EVERY_MOVE, MoveList } from '../position/moves';
import { play } from '../position/play';

/** How many moves apart two moves of the same cards may be, and still be merged. */
const MERGE_WINDOW = 60;
const MOST_ROUNDS = 8;
const SPOT_BITS = 12;

/** A hash of a card and its index on the board. */
function spotOf(at: number, card: number): number {
  return Math.imul((at << 6) | (card & FACE_MASK), 0x9e3779b1) >>> (32 - SPOT_BITS);
}

/** Work that pauses now and then, so that it can be held to a budget. */
type Paced<Result> = Generator<void, Result, void>;

export class Trimmer {
  /** Moves tried, as in the searches. */
  work = 0;
  /** The shortest winning line so far. */
  line: readonly number[];
  private readonly rounds: Paced<void>;
  /** Back at its first position once the trimming is done. */
  readonly board: Board;
  private readonly list: MoveList;
  /** Tells every pile from every other, since later moves name them. */
  private readonly factor: Int32Array;
  /** For each spot, how far along the line it is last filled. */
  private readonly lastFilled = new Int32Array(1 << SPOT_BITS);

  /** Takes over a board, from whose position the line wins. */
  constructor(board: Board, line: readonly number[]) {
    this.line = line;
    this.rounds = this.trim();
    this.board = board;
    this.list = new MoveList(board);
    this.factor = board.tops.map((_, pile) => scramble(pile + 1) | 1);
  }

  /** Works until `work` reaches `target`, and returns whether the line is as short as it gets. */
  advance(target: number): boolean {
    while (this.work < target) if (this.rounds.next().done) return true;
    return false;
  }

  private *trim(): Paced<void> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const merged = yield* this.mergeMoves(this.line);
      if (round > 0 && merged.length === this.line.length) return;
      const shorter = yield* this.skipDetours(merged);
      if (shorter.length === this.line.length) return;
      // Positions were compared by their hashes, so the result is checked.
      if (!this.reaches(shorter, () => this.board.isWon())) return;
      this.line = shorter;
    }
  }

  private play(move: number): void {
    play(this.board, move);
    this.work++;
  }

  private hash(): number {
    return this.board.hash(this.factor);
  }

  /** The hash of the position after each move. */
  private hashesAlong(line: readonly number[]): number[] {
    const { board } = this;
    const { mark } = board;
    const hashes = line.map((move) => {
      this.play(move);
      return this.hash();
    });
    board.undoTo(mark);
    return hashes;
  }

  /** Whether the moves are legal, and lead to a position that passes the test. */
  private reaches(moves: readonly number[], isGoal: () => boolean): boolean {
    const { board } = this;
    const { mark } = board;
    let played = 0;
    while (played < moves.length && this.list.isLegal(moves[played]!)) this.play(moves[played++]!);
    const reached = played === moves.length && isGoal();
    board.undoTo(mark);
    return reached;
  }

  /** For the hash of each position of the line, how far along it is. Also notes the spots filled. */
  private chart(line: readonly number[]): Map<number, number> {
    const { board, lastFilled } = this;
    const { mark, tops, cards } = board;
    const before = tops.slice();
    const places = new Map<number, number>();
    lastFilled.fill(0);
    for (let place = 1; place <= line.length; place++) {
      this.play(line[place - 1]!);
      places.set(this.hash() >> 1, place);
      for (let pile = 0; pile < tops.length; pile++) {
        for (let at = tops[pile]!; at > before[pile]!; at--)
          lastFilled[spotOf(at, cards[at]!)] = place;
        before[pile] = tops[pile]!;
      }
    }
    board.undoTo(mark);
    return places;
  }

  /** False if the move puts a card where the line does not put it from `place` on. */
  private mayRejoin(move: number, place: number): boolean {
    const { tops, cards, model } = this.board;
    if (move & (DEAL | PAIR | FROM_TALON) || model.slots[toOf(move)]!.topOnly) return true;
    const card = cards[tops[fromOf(move)]! - countOf(move) + 1]!;
    return this.lastFilled[spotOf(tops[toOf(move)]! + 1, card)]! >= place;
  }

  /** From each position, takes the move that lands furthest along the line. */
  private *skipDetours(line: readonly number[]): Paced<number[]> {
    const { board, list } = this;
    const start = board.mark;
    const places = this.chart(line);
    const shorter: number[] = [];
    for (let place = places.get(this.hash() >> 1) ?? 0; place < line.length && !board.isWon(); ) {
      const { mark } = board;
      let best = line[place++]!;
      list.find(EVERY_MOVE);
      for (let i = 0; i < list.length; i++) {
        if (!this.mayRejoin(list.moves[i]!, place)) continue;
        this.play(list.moves[i]!);
        const landing = places.get(this.hash() >> 1) ?? 0;
        if (landing > place) [best, place] = [list.moves[i]!, landing];
        board.undoTo(mark);
      }
      // Only a clash of hashes can have led to a position where the line's own move is illegal.
      if (list.moves.lastIndexOf(best, list.length - 1) < 0 || list.length === 0) break;
      shorter.push(best);
      this.play(best);
      yield;
    }
    board.undoTo(start);
    return shorter;
  }

  /** The moves from `first` on, with that one and the next move of the same cards made one. */
  private merge(line: number[], hashes: number[], first: number): boolean {
    const move = line[first]!;
    if (move & (DEAL | PAIR)) return false;
    const count = move & FROM_TALON ? 1 : countOf(move);
    const end = Math.min(line.length, first + MERGE_WINDOW);
    for (let second = first + 1; second < end; second++) {
      const onward = line[second]!;
      if (onward !== moveCode(toOf(move), toOf(onward), count)) continue;
      const between = line.slice(first + 1, second);
      const direct = moveCode(fromOf(move), toOf(onward), countOf(move)) | (move & FROM_TALON);
      const candidates =
        fromOf(move) === toOf(onward)
          ? [between]
          : [
              [...between, direct],
              [direct, ...between],
            ];
      const merged = candidates.find((moves) =>
        this.reaches(moves, () => this.hash() === hashes[second]),
      );
      if (!merged) continue;
      line.splice(first, second - first + 1, ...merged);
      hashes.splice(first, second - first + 1, ...this.hashesAlong(merged));
      return true;
    }
    return false;
  }

  private *mergeMoves(given: readonly number[]): Paced<number[]> {
    const { board } = this;
    const start = board.mark;
    const [line, hashes] = [[...given], this.hashesAlong(given)];
    for (let first = 0; first < line.length && this.list.isLegal(line[first]!); ) {
      if (!this.merge(line, hashes, first)) this.play(line[first++]!);
      yield;
    }
    board.undoTo(start);
    return line;
  }
}
