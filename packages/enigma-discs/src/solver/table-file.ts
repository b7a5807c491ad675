// Exported tables are 32-bit little-endian words: a header of five, and then the slots. The lists
// of openings are left out, since they are rebuilt sooner than they are read.
//
// The header keeps its meaning for good. Whatever changes the slots (the layout, the sweep, the
// prints) takes a new VERSION, and a file of an earlier one then opens as empty tables of its
// budget. Tests pin the slots and the layouts, so such a change cannot pass unseen.
import { codedError, quote } from '#internal';
import { layOut, NearTable } from './quick/near-table';
import { LEAST_MEMORY_MB, MOST_MEMORY_MB, requireTables } from './tables';
import type { Tables } from './types';

/** The letters ENGM. */
const MAGIC = 0x4d474e45;
const VERSION = 1;
const AT = { magic: 0, version: 4, checksum: 8, memory: 12, filled: 16, slots: 20 } as const;

function checksum(file: DataView): number {
  let sum = 0;
  for (let at = AT.memory, end = file.byteLength; at < end; at += 4) {
    sum = Math.imul(sum ^ (sum >>> 15) ^ file.getInt32(at, true), 0x9e3779b1);
  }
  return sum;
}

/** The tables as bytes, to store or to transfer to a worker. */
export function exportTables(tables: Tables): Uint8Array<ArrayBuffer> {
  const { maxMemoryMb, filled, prints } = requireTables(tables);
  const { slots } = prints;
  const file = new DataView(new ArrayBuffer(AT.slots + slots.byteLength));
  file.setInt32(AT.magic, MAGIC, true);
  file.setInt32(AT.version, VERSION, true);
  file.setInt32(AT.memory, maxMemoryMb, true);
  file.setInt32(AT.filled, filled, true);
  for (let n = 0; n < slots.length; n++) file.setInt32(AT.slots + 4 * n, slots[n]!, true);
  file.setInt32(AT.checksum, checksum(file), true);
  return new Uint8Array(file.buffer);
}

function open(bytes: Uint8Array | ArrayBuffer): DataView {
  const isView = ArrayBuffer.isView(bytes);
  if (!isView && Object.prototype.toString.call(bytes) !== '[object ArrayBuffer]') {
    const message = `Expected the bytes from exportTables, not ${quote(bytes)}.`;
    throw codedError('invalid-tables', message);
  }
  if (bytes.byteLength === 0) {
    const message = 'There are no bytes. A buffer is empty once it has been transferred.';
    throw codedError('invalid-tables', message);
  }
  return isView
    ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new DataView(bytes);
}

/** Tables from the bytes that `exportTables` gave, in this release or an earlier one. The bytes are copied. */
export function importTables(bytes: Uint8Array | ArrayBuffer): Tables {
  const file = open(bytes);
  if (file.byteLength < AT.slots || file.getInt32(AT.magic, true) !== MAGIC) {
    throw codedError('invalid-tables', 'These bytes are not tables from exportTables.');
  }
  const version = file.getUint32(AT.version, true);
  if (version > VERSION) {
    const message = `These tables have format ${version}; this release reads format ${VERSION}. Build them again.`;
    throw codedError('tables-newer', message, { version });
  }
  const memory = file.getUint32(AT.memory, true);
  const filled = file.getUint32(AT.filled, true);
  const layout =
    version === VERSION && memory >= LEAST_MEMORY_MB && memory <= MOST_MEMORY_MB && layOut(memory);
  const fits = layout && filled <= layout.chunks && file.byteLength === AT.slots + 4 * layout.slots;
  if (!fits || file.getInt32(AT.checksum, true) !== checksum(file)) {
    throw codedError('tables-damaged', 'These tables are cut short or changed. Build them again.');
  }
  const slots = new Int32Array(layout.slots);
  for (let n = 0; n < slots.length; n++) slots[n] = file.getInt32(AT.slots + 4 * n, true);
  return new NearTable(memory, { slots, filled });
}
