// fzstd allocates whatever window a frame's header claims, up to 2 GB, and moves that window once
// a block. So the frame is walked first, and is given a header with no more window than it needs.
// The layout is that of RFC 8878, section 3.1.1.
import { unsupported } from './fields';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const SMALLEST_WINDOW_LOG = 10;
const RUN_BLOCK = 1;
/** Blocks hold up to 128 KB. An encoder that splits them does not average less than this. */
const LEAST_BYTES_A_BLOCK = 1024;
const SPARE_BLOCKS = 256;

function readNumber(bytes: Uint8Array, at: number, length: number): number {
  if (at + length > bytes.length) throw new Error('it is cut short');
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
}

function readHeader(bytes: Uint8Array, size: number): { window: number; end: number } {
  if (MAGIC.some((byte, at) => bytes[at] !== byte)) throw new Error('it has no zstd header');
  const flags = readNumber(bytes, 4, 1);
  const single = (flags & SINGLE_SEGMENT) !== 0;
  const dictionaryAt = single ? 5 : 6;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3]!;
  if (readNumber(bytes, dictionaryAt, dictionaryBytes) !== 0) {
    throw unsupported('zstd dictionaries', 'Save the map again in Tiled.');
  }
  const sizeAt = dictionaryAt + dictionaryBytes;
  const sizeBytes = [single ? 1 : 0, 2, 4, 8][flags >> 6]!;
  const stated = readNumber(bytes, sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  if (sizeBytes > 0 && stated !== size) throw new Error(`it holds ${stated} bytes, not ${size}`);
  const scaled = 2 ** (SMALLEST_WINDOW_LOG + (bytes[5]! >> 3)) * (1 + (bytes[5]! & 7) / 8);
  // One byte more than the layer, so that a surplus shows instead of being cut off.
  return { window: single ? size + 1 : Math.min(scaled, size + 1), end: sizeAt + sizeBytes };
}

/** The same frame, safe to decompress into `size` bytes. Throws if it cannot be that layer. */
export function boundFrame(bytes: Uint8Array, size: number): Uint8Array {
  const header = readHeader(bytes, size);
  let end = header.end;
  for (let blocks = 0, last = false; !last; blocks++) {
    if (blocks > size / LEAST_BYTES_A_BLOCK + SPARE_BLOCKS) throw new Error('it is too long');
    const block = readNumber(bytes, end, 3);
    last = (block & 1) === 1;
    end += 3 + (((block >> 1) & 3) === RUN_BLOCK ? 1 : block >> 3);
  }
  const length = end + (bytes[4]! & HAS_CHECKSUM ? 4 : 0);
  if (length > bytes.length) throw new Error('it is cut short');
  if (length < bytes.length) throw new Error('it goes on after its first frame');

  const exponent = Math.max(0, Math.ceil(Math.log2(header.window)) - SMALLEST_WINDOW_LOG);
  const frame = new Uint8Array(6 + end - header.end);
  frame.set([...MAGIC, 0, exponent << 3]);
  frame.set(bytes.subarray(header.end, end), 6);
  return frame;
}
