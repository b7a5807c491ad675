// A stock that is dealt a card at a time can be dealt on to any later point. So of two positions
// with the same cards, the one that is less far through its passes can do all that the other can.
import { type Model, UNLIMITED } from '../model/types';
import type { Board } from '../position/board';
import { mostBytes, Packer } from '../position/packing';
import type { Memory } from './memory';
import { NO_RECORD, PositionTable } from './position-table';

/** Other games have shortcuts of their own, which this is not known to go with. */
export function prefersEarlier({ clearsBy, talon, draw, passes }: Model): boolean {
  return clearsBy === 'pairs' && talon && draw === 1 && passes !== UNLIMITED;
}

export class EarliestVisits {
  private readonly board: Board;
  private readonly packer: Packer;
  /** Positions without their counters. In place of a parent, each has its earliest time. */
  private readonly table: PositionTable;

  constructor(board: Board, memory: Memory) {
    this.board = board;
    this.packer = new Packer(board);
    this.table = new PositionTable(memory, mostBytes(board.model));
  }

  /** Notes the board's position, and returns whether it has come up as early, or earlier. */
  isLate(): boolean {
    const { board, table } = this;
    const fresh = table.reserve();
    if (fresh === NO_RECORD) return false;
    const { cut, pass } = board;
    const time = pass * (board.model.rules.pack.length + 1) + cut;
    board.cut = board.pass = 0;
    const end = this.packer.packKey(table.chunkOf(fresh), table.startOf(fresh));
    const record = table.findOrAdd(fresh, end, board.hash(), time);
    board.cut = cut;
    board.pass = pass;
    if (record !== fresh && table.parentOf(record) <= time) return true;
    table.setParent(record, time);
    return false;
  }
}
