// In games that only take cards away, each card of the tableau uses up another: the one that it is
// played on, or its partner. A position is lost if there are too few of those to go round.
import { NO_CARD, RANK_MASK } from '../model/codes';
import { FOUNDATION, TABLEAU } from '../model/types';
import type { Board } from './board';

const RANKS = RANK_MASK + 1;

/** Golf: each card needs one of the next rank up or down to have been played just before it. */
export class NeighbourShortage {
  private readonly board: Board;
  private readonly needed = new Int32Array(RANKS);
  private readonly hosts = new Int32Array(RANKS);

  constructor(board: Board) {
    this.board = board;
  }

  isLost(): boolean {
    const { board, needed, hosts } = this;
    const { slots, rules } = board.model;
    needed.fill(0);
    hosts.fill(0);
    for (let pile = 0; pile < slots.length; pile++) {
      const { role, floor } = slots[pile]!;
      if (role === FOUNDATION) {
        if (board.top(pile) === NO_CARD) return false;
        hosts[board.top(pile) & RANK_MASK]!++;
        continue;
      }
      for (let at = board.tops[pile]!; at > floor; at--) {
        const rank = board.cards[at]! & RANK_MASK;
        hosts[rank]!++;
        if (role === TABLEAU) needed[rank]!++;
      }
    }
    // From the ace up, the hosts below are of no use to any later rank, so they go first.
    for (let rank = 1; rank <= rules.topRank; rank++) {
      hosts[rank + 1]! -= Math.max(0, needed[rank]! - hosts[rank - 1]!);
      if (hosts[rank + 1]! < 0) return true;
    }
    return false;
  }
}

/** 1 at `a * piles + b` if the top cards of the two piles can never be free at once. */
function findClashes(board: Board): Uint8Array {
  const { slots, tableau } = board.model;
  const clashes = new Uint8Array(slots.length ** 2);
  for (const { index } of tableau) {
    const above = new Set([index]);
    for (const pile of above) {
      clashes[index * slots.length + pile] = clashes[pile * slots.length + index] = 1;
      for (const over of slots[pile]!.coveredBy) if (board.sizeAt(over) > 0) above.add(over);
    }
  }
  return clashes;
}

/** Pyramid: each card needs a partner that neither covers it nor lies under it. */
export class PartnerShortage {
  private readonly board: Board;
  private readonly clashes: Uint8Array;
  /** For each rank, the pile of each of its cards in the tableau, and how many lie elsewhere. */
  private readonly piles = Array.from({ length: RANKS }, (): number[] => []);
  private readonly counts = new Int32Array(RANKS);
  private readonly spare = new Int32Array(RANKS);
  /** For each card of the partners' rank, the pile of the card that has claimed it. */
  private readonly claims: Int32Array;
  private readonly visited: Uint8Array;

  /** It may be asked about the board's position, and about any that follows from it. */
  constructor(board: Board) {
    this.board = board;
    this.clashes = findClashes(board);
    this.claims = new Int32Array(board.model.rules.pack.length);
    this.visited = new Uint8Array(this.claims.length);
  }

  isLost(): boolean {
    const { piles, counts, spare } = this;
    const { pairTotal, topRank } = this.board.model.rules;
    this.survey();
    for (let rank = 1; rank <= topRank; rank++) {
      const partner = Number(pairTotal) - rank;
      if (partner < 1 || partner > topRank || partner === rank) continue;
      let lacking = counts[rank]! - spare[partner]!;
      if (lacking <= 0) continue;
      this.claims.fill(-1, 0, counts[partner]);
      for (let i = 0; i < counts[rank]! && lacking > 0; i++) {
        this.visited.fill(0, 0, counts[partner]);
        if (this.claim(piles[rank]![i]!, partner)) lacking--;
      }
      if (lacking > 0) return true;
    }
    return false;
  }

  private survey(): void {
    const { board, piles, counts, spare } = this;
    const { slots } = board.model;
    counts.fill(0);
    spare.fill(0);
    for (let pile = 0; pile < slots.length; pile++) {
      const { role, floor } = slots[pile]!;
      if (role === FOUNDATION) continue;
      for (let at = board.tops[pile]!; at > floor; at--) {
        const rank = board.cards[at]! & RANK_MASK;
        if (role === TABLEAU) piles[rank]![counts[rank]!++] = pile;
        else spare[rank]!++;
      }
    }
  }

  /** Finds a partner for a card of this pile, moving earlier claims to others if need be. */
  private claim(pile: number, rank: number): boolean {
    const { claims, visited, clashes } = this;
    const row = pile * this.board.model.slots.length;
    for (let i = 0; i < this.counts[rank]!; i++) {
      if (visited[i] || clashes[row + this.piles[rank]![i]!]) continue;
      visited[i] = 1;
      if (claims[i]! >= 0 && !this.claim(claims[i]!, rank)) continue;
      claims[i] = pile;
      return true;
    }
    return false;
  }
}
