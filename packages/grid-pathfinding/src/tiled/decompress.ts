import { Gunzip, Unzlib } from 'fflate/browser';
import { decompress as unzstd } from 'fzstd';
import { codedError, isParlourError, quote } from '#internal';
import { adler32, crc32 } from './checksums';
import { unsupported } from './fields';
import { boundFrame } from './zstd-frame';

/** Deflate expands about a thousandfold at most, so a piece overshoots by 4 MB or less. */
const PIECE = 4096;
/** fflate keeps and copies what it cannot use yet. Sound data yields something every 64 KB. */
const MOST_IDLE_PIECES = 32;

function inflate(packed: Uint8Array, compression: string, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  let idle = 0;
  const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((piece) => {
    if (length + piece.length > size) throw new Error(`it holds more than ${size} bytes`);
    bytes.set(piece, length);
    length += piece.length;
    if (piece.length > 0) idle = 0;
  });
  // The last piece takes the remainder, so that the trailer is never split.
  const pieces = Math.max(1, Math.floor(packed.length / PIECE));
  for (let piece = 1; piece <= pieces; piece++) {
    if (idle++ > MOST_IDLE_PIECES) throw new Error('it goes on without holding anything');
    const last = piece === pieces;
    stream.push(packed.subarray((piece - 1) * PIECE, last ? undefined : piece * PIECE), last);
  }
  if (length < size) throw new Error(`it holds ${length} bytes, not ${size}`);

  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const damaged =
    (compression === 'gzip' && view.getUint32(packed.length - 8, true) !== crc32(bytes)) ||
    (compression === 'zlib' && view.getUint32(packed.length - 4) !== adler32(bytes));
  if (damaged) throw new Error('its checksum is wrong');
  return bytes;
}

/** Exactly `size` bytes. It stops as soon as the data turns out to hold more. */
export function decompress(
  packed: Uint8Array,
  compression: string,
  size: number,
  place: string,
): Uint8Array {
  if (!['gzip', 'zlib', 'zstd'].includes(compression)) {
    throw unsupported(`the compression ${quote(compression)}`, 'Use gzip, zlib, zstd or none.');
  }
  try {
    if (compression === 'zstd') return unzstd(boundFrame(packed, size), new Uint8Array(size));
    return inflate(packed, compression, size);
  } catch (error) {
    if (isParlourError(error)) throw error;
    const { message } = error as Error;
    const text = `In ${place}: the ${compression} data is damaged: ${message}.`;
    throw codedError('invalid-layer-data', text, { place }, error);
  }
}
