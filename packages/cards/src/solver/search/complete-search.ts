// The complete search. It leaves out only what no win needs and compares positions exactly, so
// when it runs out of positions there is no win. It goes best first, to keep its wins short.
import type { Board } from '../position/board';
import { Forcer } from '../position/forced';
import { type LossTest, lossTestFor } from '../position/loss-test';
import { MoveList, NEEDED_MOVES } from '../position/moves';
import { mostBytes, Packer } from '../position/packing';
import { EarliestVisits, prefersEarlier } from './earliest-visits';
import { Heap } from './heap';
import type { Memory } from './memory';
import { NO_RECORD, PositionTable } from './position-table';

/** Where earlier visits make later ones needless, it pays to make them first. */
const PER_PASS = 300;

export class CompleteSearch {
  work = 0;
  state: 'running' | 'exhausted' | 'out-of-memory' = 'running';
  private readonly board: Board;
  private readonly memory: Memory;
  private readonly list: MoveList;
  private readonly forcer: Forcer;
  private readonly packer: Packer;
  private readonly lossTest: LossTest | undefined;
  private readonly earliest: EarliestVisits | undefined;
  private readonly table: PositionTable;
  private readonly open = new Heap();
  private readonly start: Uint8Array;

  /** Takes over a board that is not yet won. */
  constructor(board: Board, memory: Memory) {
    this.board = board;
    this.memory = memory;
    this.list = new MoveList(board);
    this.forcer = new Forcer(board);
    this.packer = new Packer(board);
    this.start = new Uint8Array(mostBytes(board.model));
    this.table = new PositionTable(memory, 2 * this.start.length);
    this.packer.pack(this.start, 0);
    this.earliest = prefersEarlier(board.model) ? new EarliestVisits(board, memory) : undefined;
    this.lossTest = lossTestFor(board);
    if (this.lossTest?.isLostInAnyOrder?.()) this.state = 'exhausted';
    else this.visit(NO_RECORD);
  }

  /** Works until `work` reaches `target`, and returns a winning line if it finds one. */
  advance(target: number): number[] | undefined {
    const { board, list, open } = this;
    while (this.work < target && this.state === 'running') {
      if (open.size === 0) {
        this.state = 'exhausted';
        break;
      }
      const record = open.pop();
      this.load(record);
      if (board.isWon()) return this.lineTo(record);
      this.work++;
      if (this.lossTest?.isLost()) continue;
      list.find(NEEDED_MOVES);
      this.work += list.length;
      for (let i = 0; i < list.length; i++) {
        this.forcer.playOn(list.moves[i]!);
        this.visit(record);
        board.undoTo(0);
      }
    }
    return undefined;
  }

  private visit(parent: number): void {
    const { board, table, open, packer } = this;
    if (this.earliest?.isLate()) return;
    const record = table.reserve();
    if (record === NO_RECORD || !open.reserve(this.memory, 1)) {
      this.state = 'out-of-memory';
      return;
    }
    const chunk = table.chunkOf(record);
    const end = packer.packKey(chunk, table.startOf(record));
    if (!table.add(record, end, board.hash(), parent)) return;
    if (board.model.keepsRuns) table.extend(packer.pack(chunk, end));
    const delay = this.earliest ? board.pass * PER_PASS : 0;
    open.push(board.isWon() ? -(2 ** 30) : board.cost() + delay, record);
  }

  /** A key is the position, unless it leaves runs out; then the position follows it. */
  private load(record: number): void {
    const { table, packer } = this;
    const chunk = table.chunkOf(record);
    const start = table.startOf(record);
    packer.unpack(chunk, this.board.model.keepsRuns ? packer.endOf(chunk, start) : start);
  }

  /** The table's piles are sorted, so each move is found again by the position that it leads to. */
  private lineTo(winner: number): number[] {
    const { board, list, table, packer, forcer } = this;
    const records: number[] = [];
    for (let at = winner; table.parentOf(at) !== NO_RECORD; at = table.parentOf(at)) {
      records.push(at);
    }
    const line: number[] = [];
    const bytes = new Uint8Array(this.start.length);
    packer.unpack(this.start, 0);
    forcer.log = line;
    for (const record of records.reverse()) {
      const [mark, length] = [board.mark, line.length];
      list.find(NEEDED_MOVES);
      for (let i = 0; i < list.length; i++) {
        this.forcer.playOn(list.moves[i]!);
        if (table.holds(record, bytes, 0, packer.packKey(bytes, 0))) break;
        board.undoTo(mark);
        line.length = length;
      }
    }
    return line;
  }
}
