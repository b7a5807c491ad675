// Zstandard's finite state entropy coding, as far as it takes to read the lengths of a block's
// matches (RFC 8878, section 4.1).

/** Up to 16 bits of `bytes`, from the bit `at` upward. */
export function bitsAt(bytes: Uint8Array, at: number, count: number): number {
  const first = at >> 3;
  const word =
    (bytes[first] ?? 0) | ((bytes[first + 1] ?? 0) << 8) | ((bytes[first + 2] ?? 0) << 16);
  return (word >> (at & 7)) & ((1 << count) - 1);
}

/** Each state's symbol, and the next state as a base and a number of bits to add to it. */
export interface StateTable {
  /** There are 2 to the power of this many states. */
  readonly log: number;
  readonly symbols: Uint8Array;
  readonly bits: Uint8Array;
  readonly bases: Uint16Array;
}

/** The table in which each symbol has its share of the states. A share of -1 is less than one. */
export function stateTable(log: number, shares: readonly number[]): StateTable {
  const size = 1 << log;
  const symbols = new Uint8Array(size);
  let free = size;
  shares.forEach((share, symbol) => {
    if (share < 0) symbols[--free] = symbol;
  });
  let state = 0;
  shares.forEach((share, symbol) => {
    for (let placed = 0; placed < share; placed++) {
      symbols[state] = symbol;
      do state = (state + (size >> 1) + (size >> 3) + 3) & (size - 1);
      while (state >= free);
    }
  });
  const ranks = shares.map(Math.abs);
  const bits = new Uint8Array(size);
  const bases = new Uint16Array(size);
  symbols.forEach((symbol, each) => {
    const rank = ranks[symbol]!++;
    bits[each] = log - 31 + Math.clz32(rank);
    bases[each] = (rank << bits[each]!) - size;
  });
  return { log, symbols, bits, bases };
}

/** Reads the description of a table that starts at the byte `start`. */
export function readStateTable(
  bytes: Uint8Array,
  start: number,
  limits: { readonly greatestLog: number; readonly symbols: number },
): { table: StateTable; end: number } {
  const log = bitsAt(bytes, 8 * start, 4) + 5;
  const shares: number[] = [];
  let at = 8 * start + 4;
  let left = 1 << log;
  while (left > 0 && shares.length < limits.symbols) {
    // The smallest values are written with one bit fewer.
    const width = 32 - Math.clz32(left + 1);
    const short = (1 << width) - 2 - left;
    const low = bitsAt(bytes, at, width - 1);
    const full = bitsAt(bytes, at, width);
    const share = (low < short || low === full ? low : full - short) - 1;
    at += low < short ? width - 1 : width;
    left -= Math.abs(share);
    shares.push(share);
    for (let more = share === 0; more && shares.length < limits.symbols; at += 2) {
      const zeros = bitsAt(bytes, at, 2);
      shares.push(...Array(zeros).fill(0));
      more = zeros === 3;
    }
  }
  if (left !== 0 || log > limits.greatestLog) throw new Error('a block has a broken table');
  return { table: stateTable(log, shares), end: (at + 7) >> 3 };
}
