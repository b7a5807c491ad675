import type { Task } from '../points';
import { ROOMS, type Room, roomBytes } from '../shortest/shortest-search';
import type { WordList } from '../word-list';
import { countWords } from '../word-walk';
import { BUCKET, MOST_CHUNKS, PrintTable } from './print-table';
import {
  buildOpenings,
  OPENING_LENGTH,
  OPENINGS_BYTES,
  STRETCH,
  type Stretch,
  SWEEP_BYTES,
  SWEPT_POINTS,
  Sweep,
} from './sweep';

export const MB = 2 ** 20;
/** A step of building is charged the same whether or not another search has already done it. */
export const STEP_WORK = 25_000;
/** The room for a chunk: 3,125 sequences, each of which suits 5^8 / 55,440 openings. */
const ENTRIES_PER_CHUNK = 22_000;
const SLOTS_PER_STEP = 2 ** 18;
/** From this budget on, a roomier shortest search pays its way. */
const AMPLE_MB = 128;
/** Left for small objects, and for the scratch space of building. */
const SPARE_BYTES = 2 * MB;

/** How a budget of memory is spent. */
export interface Layout {
  readonly room: Room;
  readonly slots: number;
  readonly chunks: number;
}

export function layOut(maxMemoryMb: number): Layout {
  const room = ROOMS[maxMemoryMb >= AMPLE_MB ? 1 : 2]!;
  const others = OPENINGS_BYTES + roomBytes(room) + 3 * SWEEP_BYTES + SPARE_BYTES;
  const fitting = Math.floor((maxMemoryMb * MB - others) / 4 / ENTRIES_PER_CHUNK);
  const chunks = Math.min(MOST_CHUNKS, fitting);
  return { room, chunks, slots: BUCKET * Math.floor((chunks * ENTRIES_PER_CHUNK) / BUCKET) };
}

/** Every sequence of one length, in stretches. */
export function* listStretches(length: number): Generator<Stretch> {
  const words = countWords(length);
  for (let first = 0; first < words; first += STRETCH) {
    yield { length, first, count: Math.min(words, STRETCH) };
  }
}

/**
 * The positions that a sweep can reach and that lie nearest the solved one. It is built in small steps, the
 * nearest positions first, and can be searched between any two of them.
 */
export class NearTable {
  readonly maxMemoryMb: number;
  readonly layout: Layout;
  /** There as soon as any chunk is. */
  openings: WordList | undefined;
  /** The stretch of each chunk. */
  readonly stretches: Stretch[] = [];
  /** The number of chunks in the table. */
  filled: number;
  /** The steps done so far. */
  steps = 0;
  /** The steps that come before the first chunk, once they are done. */
  private preparation = Number.POSITIVE_INFINITY;
  private table: PrintTable | undefined;
  private readonly building: Task<void>;

  constructor(maxMemoryMb: number, loaded?: { slots: Int32Array; filled: number }) {
    this.maxMemoryMb = maxMemoryMb;
    this.layout = layOut(maxMemoryMb);
    this.table = loaded && new PrintTable(loaded.slots);
    this.filled = loaded?.filled ?? 0;
    this.building = this.build();
  }

  get prints(): PrintTable {
    this.table ??= new PrintTable(new Int32Array(this.layout.slots));
    return this.table;
  }

  /** The number of chunks that the first `steps` steps put in. */
  chunksAfter(steps: number): number {
    return Math.max(0, steps - this.preparation);
  }

  /** Builds on until `steps` steps are done. */
  reach(steps: number): void {
    for (; this.steps < steps; this.steps++) this.building.next();
  }

  /** The length of the sequences in a chunk. */
  lengthOf(chunk: number): number {
    return OPENING_LENGTH + this.stretches[chunk]!.length;
  }

  private *build(): Task<void> {
    const { chunks, slots } = this.layout;
    this.openings = yield* buildOpenings();
    // Claiming fresh pages in order is several times as fast as at random.
    for (let from = 0; from < slots && this.filled === 0; from += SLOTS_PER_STEP) {
      this.prints.slots.fill(0, from, from + SLOTS_PER_STEP);
      yield STEP_WORK;
    }
    const sweep = new Sweep(this.openings);
    this.preparation = this.steps;
    // The other lengths end on the upper disc, and would fold into these.
    for (let length = 1; ; length += 2) {
      for (const stretch of listStretches(length)) {
        const chunk = this.stretches.push(stretch) - 1;
        if (chunk === this.filled) {
          sweep.run(stretch, SWEPT_POINTS);
          this.prints.add(sweep, this.filled++);
        }
        if (chunk === chunks - 1) return;
        yield STEP_WORK;
      }
    }
  }
}

/** One search's share of a table: it sees only the chunks for which it has paid in work. */
export class TableView {
  readonly table: NearTable;
  private steps = 0;

  constructor(table: NearTable) {
    this.table = table;
  }

  get chunks(): number {
    return this.table.chunksAfter(this.steps);
  }

  get complete(): boolean {
    return this.chunks >= this.table.layout.chunks;
  }

  /** Takes what has been built so far for nothing. */
  catchUp(): void {
    this.steps = this.table.steps;
    while (this.chunks > 0 && this.chunks < this.table.filled) this.grow();
  }

  grow(): number {
    this.table.reach(++this.steps);
    return STEP_WORK;
  }
}
