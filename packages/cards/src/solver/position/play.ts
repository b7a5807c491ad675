// Makes moves on a board, exactly as the engine's `makeMove` does on a state.
import { countOf, DEAL, FACE_DOWN, FROM_TALON, fromOf, PAIR, toOf } from '../model/codes';
import type { Board } from './board';

function dealOut(board: Board, from: number, to: number, count: number): void {
  const face = to === board.model.stock ? FACE_DOWN : 0;
  for (let left = Math.min(count, board.sizeAt(from)); left > 0; left--) {
    if ((board.top(from) & FACE_DOWN) !== face) board.flip(from);
    board.carry(from, to, 1);
  }
}

function turnUp(board: Board, pile: number): void {
  if (!(board.top(pile) & FACE_DOWN)) return;
  const { slots, stock, rules } = board.model;
  if (pile === stock ? rules.stock!.showTop : !board.isCovered(slots[pile]!)) board.flip(pile);
}

function settle(board: Board): void {
  const { slots } = board.model;
  for (let pile = 0; pile < slots.length; pile++) {
    const { refill } = slots[pile]!;
    for (let i = 0; i < refill.length && board.sizeAt(pile) === 0; i++) {
      dealOut(board, refill[i]!, pile, 1);
    }
  }
  for (let pile = 0; pile < slots.length; pile++) turnUp(board, pile);
}

function deal(board: Board): void {
  const { stock, waste, draw, dealsTo } = board.model;
  if (board.sizeAt(stock) === 0) {
    dealOut(board, waste, stock, board.sizeAt(waste));
    board.setCounters(0, board.pass + 1);
    return;
  }
  for (let row = 0; row < draw; row++) {
    for (let i = 0; i < dealsTo.length; i++) dealOut(board, stock, dealsTo[i]!, 1);
  }
}

/** Whether dealing reaches this cut of the talon without turning the waste over. */
export function isAhead(board: Board, cut: number): boolean {
  const { draw, waste } = board.model;
  return cut >= board.cut && ((cut - board.cut) % draw === 0 || cut === board.sizeAt(waste));
}

function playFromTalon(board: Board, move: number): void {
  const { stock, waste, pairsHome } = board.model;
  const from = fromOf(move);
  const to = toOf(move);
  const cut = countOf(move);
  board.setCounters(from === waste ? cut - 1 : cut, board.pass + (isAhead(board, cut) ? 0 : 1));
  if (!(move & PAIR)) {
    board.pluck(cut, to);
    return;
  }
  if (from === waste) board.pluck(cut, pairsHome);
  else board.carry(from, pairsHome, 1);
  if (to === stock) board.pluck(board.cut + 1, pairsHome);
  else board.carry(to, pairsHome, 1);
}

/** Makes a legal move. */
export function play(board: Board, move: number): void {
  const { linked, pairsHome } = board.model;
  const from = fromOf(move);
  const to = toOf(move);
  if (move === DEAL) {
    deal(board);
  } else if (move & FROM_TALON) {
    playFromTalon(board, move);
  } else if (move & PAIR) {
    board.carry(from, pairsHome, 1);
    board.carry(to, pairsHome, 1);
  } else {
    board.carry(from, to, countOf(move));
  }
  if (linked || move === DEAL) {
    settle(board);
  } else {
    turnUp(board, from);
    if (move & PAIR) turnUp(board, to);
  }
}
