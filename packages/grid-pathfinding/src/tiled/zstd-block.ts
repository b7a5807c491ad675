// The size to which a compressed block unpacks, found without unpacking it: its literals, and the
// lengths of its matches (RFC 8878, section 3.1.1.3).
import { bitsAt, readStateTable, type StateTable, stateTable } from './zstd-entropy';

const PREDEFINED = 0;
const ONE_SYMBOL = 1;
const DESCRIBED = 2;

const times = (count: number, value: number): number[] => Array(count).fill(value);

/** A sequence has a code of each kind, in this order. `shares` make the predefined table. */
const KINDS = [
  // The length of its literals.
  {
    greatestLog: 9,
    symbols: 36,
    log: 6,
    shares: [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)],
  },
  // The offset of its match.
  {
    greatestLog: 8,
    symbols: 32,
    log: 5,
    shares: [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)],
  },
  // The length of its match.
  {
    greatestLog: 9,
    symbols: 53,
    log: 6,
    shares: [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)],
  },
];

/** For each code of a length, how many more bits follow it. */
const LITERAL_BITS = [
  ...times(16, 0),
  1,
  1,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  6,
  7,
  8,
  9,
  10,
  11,
  12,
  13,
  14,
  15,
  16,
];
const MATCH_BITS = [
  ...times(32, 0),
  1,
  1,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  7,
  8,
  9,
  10,
  11,
  12,
  13,
  14,
  15,
  16,
];
const SHORTEST_MATCHES = MATCH_BITS.map((_, code) =>
  MATCH_BITS.slice(0, code).reduce((length, bits) => length + 2 ** bits, 3),
);

/** A number of `length` bytes, the lowest first. */
export function readNumber(bytes: Uint8Array, at: number, length: number): number {
  if (at + length > bytes.length) throw new Error('it is cut short');
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
}

function readLiterals(block: Uint8Array): { count: number; end: number } {
  const type = bitsAt(block, 0, 2);
  const format = bitsAt(block, 2, 2);
  if (type < 2) {
    const header = [1, 2, 1, 3][format]!;
    const count = readNumber(block, 0, header) >> (header === 1 ? 3 : 4);
    return { count, end: header + (type === 0 ? count : 1) };
  }
  const header = [3, 3, 4, 5][format]!;
  const range = 2 ** (4 * header - 2);
  const sizes = Math.floor(readNumber(block, 0, header) / 16);
  return { count: sizes % range, end: header + Math.floor(sizes / range) };
}

function readSequenceCount(block: Uint8Array, at: number): { count: number; end: number } {
  const first = readNumber(block, at, 1);
  if (first < 128) return { count: first, end: at + 1 };
  if (first === 255) return { count: readNumber(block, at + 1, 2) + 0x7f00, end: at + 3 };
  return { count: (first - 128) * 256 + readNumber(block, at + 1, 1), end: at + 2 };
}

/** Puts the block's tables in `tables`, and returns where they end. */
function readTables(block: Uint8Array, start: number, tables: StateTable[]): number {
  const modes = readNumber(block, start, 1);
  let at = start + 1;
  KINDS.forEach((kind, index) => {
    const mode = (modes >> (6 - 2 * index)) & 3;
    if (mode === PREDEFINED) {
      tables[index] = stateTable(kind.log, kind.shares);
    } else if (mode === ONE_SYMBOL) {
      const symbol = readNumber(block, at++, 1);
      if (symbol >= kind.symbols) throw new Error('a block has a broken table');
      tables[index] = stateTable(0, [...times(symbol, 0), 1]);
    } else if (mode === DESCRIBED) {
      const { table, end } = readStateTable(block, at, kind);
      tables[index] = table;
      at = end;
    } else if (!tables[index]) {
      throw new Error('a block repeats a table that it has not been given');
    }
  });
  return at;
}

/** The bits of the sequences are read from the last back, after the highest that is set. */
function sumMatches(stream: Uint8Array, count: number, tables: readonly StateTable[]): number {
  const [literals, offsets, matches] = tables as [StateTable, StateTable, StateTable];
  let at = 8 * stream.length + 23 - Math.clz32(stream.at(-1) ?? 0);
  const take = (bits: number): number => {
    at -= bits;
    return bitsAt(stream, at, bits);
  };
  let [literal, offset, match] = [take(literals.log), take(offsets.log), take(matches.log)];
  let sum = 0;
  for (let left = count; left > 0 && at >= 0; left--) {
    const code = matches.symbols[match]!;
    at -= offsets.symbols[offset]!;
    sum += SHORTEST_MATCHES[code]! + take(MATCH_BITS[code]!);
    at -= LITERAL_BITS[literals.symbols[literal]!]!;
    if (left === 1) break;
    literal = literals.bases[literal]! + take(literals.bits[literal]!);
    match = matches.bases[match]! + take(matches.bits[match]!);
    offset = offsets.bases[offset]! + take(offsets.bits[offset]!);
  }
  if (at !== 0 || !stream.at(-1)) throw new Error('a block has broken sequences');
  return sum;
}

/** `tables` carries the tables of one block to the next, which may use them again. */
export function unpackedSize(block: Uint8Array, tables: StateTable[]): number {
  const literals = readLiterals(block);
  const sequences = readSequenceCount(block, literals.end);
  if (sequences.count === 0) return literals.count;
  const stream = block.subarray(readTables(block, sequences.end, tables));
  return literals.count + sumMatches(stream, sequences.count, tables);
}
