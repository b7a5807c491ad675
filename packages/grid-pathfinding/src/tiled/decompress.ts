import { Gunzip, Unzlib } from 'fflate/browser';
import { Decompress } from 'fzstd';
import { codedError, quote } from '#internal';
import { adler32, crc32 } from './checksums';
import { unsupported } from './fields';
import { boundFrame } from './zstd-frame';

/** Deflate expands about a thousandfold at most, so a piece overshoots by 4 MB or less. */
const PIECE = 4096;

type Sink = (bytes: Uint8Array) => void;

function feed(stream: Gunzip | Unzlib, packed: Uint8Array): void {
  // The last piece takes the remainder, so that the trailer is never split.
  const pieces = Math.max(1, Math.floor(packed.length / PIECE));
  for (let piece = 1; piece <= pieces; piece++) {
    const last = piece === pieces;
    stream.push(packed.subarray((piece - 1) * PIECE, last ? undefined : piece * PIECE), last);
  }
}

function unpack(packed: Uint8Array, compression: string, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const sink: Sink = (piece) => {
    if (length + piece.length > size) throw new Error(`it holds more than ${size} bytes`);
    bytes.set(piece, length);
    length += piece.length;
  };
  if (compression === 'zstd') new Decompress(sink).push(boundFrame(packed, size), true);
  else feed(compression === 'gzip' ? new Gunzip(sink) : new Unzlib(sink), packed);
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
    return unpack(packed, compression, size);
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'ParlourError') throw error;
    const text = `In ${place}: the ${compression} data is damaged: ${message}.`;
    throw codedError('invalid-layer-data', text, { place }, error);
  }
}
