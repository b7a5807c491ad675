// fzstd trusts its input: it copies every match in full, even past the end of the output, so a few
// bytes can keep it busy for a minute. It is therefore given only frames that are known to hold
// exactly the layer. The layout is that of RFC 8878, section 3.1.1.
import { unsupported } from './fields';
import { readNumber, unpackedSize } from './zstd-block';
import type { StateTable } from './zstd-entropy';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const RUN_BLOCK = 1;
const COMPRESSED_BLOCK = 2;
const LARGEST_BLOCK = 2 ** 17;
/** No flags, and a window of the largest block. With an array to fill, fzstd needs no more. */
const PLAIN_HEADER = [...MAGIC, 0, 7 << 3];
/** An encoder that splits its blocks does not average less than this. */
const LEAST_BYTES_A_BLOCK = 1024;
const SPARE_BLOCKS = 256;

/** Checks the header, and returns its length. */
function readHeader(bytes: Uint8Array, size: number): number {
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
  return sizeAt + sizeBytes;
}

/** The same frame, safe to decompress into `size` bytes. Throws if it holds any other number. */
export function boundFrame(bytes: Uint8Array, size: number): Uint8Array {
  const start = readHeader(bytes, size);
  const tables: StateTable[] = [];
  let end = start;
  let held = 0;
  for (let blocks = 0, last = false; !last; blocks++) {
    if (blocks > size / LEAST_BYTES_A_BLOCK + SPARE_BLOCKS) throw new Error('it is too long');
    const header = readNumber(bytes, end, 3);
    const type = (header >> 1) & 3;
    const body = end + 3;
    last = (header & 1) === 1;
    end = body + (type === RUN_BLOCK ? 1 : header >> 3);
    if (end > bytes.length) throw new Error('it is cut short');
    const unpacked =
      type === COMPRESSED_BLOCK ? unpackedSize(bytes.subarray(body, end), tables) : header >> 3;
    held += unpacked;
    if (held > size) throw new Error(`it holds more than ${size} bytes`);
    if (unpacked > LARGEST_BLOCK) throw new Error('a block is too large');
  }
  const length = end + (bytes[4]! & HAS_CHECKSUM ? 4 : 0);
  if (length > bytes.length) throw new Error('it is cut short');
  if (length < bytes.length) throw new Error('it goes on after its first frame');
  if (held < size) throw new Error(`it holds ${held} bytes, not ${size}`);

  const frame = new Uint8Array(PLAIN_HEADER.length + end - start);
  frame.set(PLAIN_HEADER);
  frame.set(bytes.subarray(start, end), PLAIN_HEADER.length);
  return frame;
}
