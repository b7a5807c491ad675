import { codedError } from '@parlour/undo-log';

const DEFAULT_LIMIT = 16 * 1024 * 1024;
const SAMPLE_BYTES = 512;

/** By the byte-order mark, or else by the zero that UTF-16 puts beside each Latin letter. */
function findUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function decode(bytes: Uint8Array): string {
  const utf16 = findUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder(marked ? 'utf-8' : 'windows-1252').decode(bytes);
  }
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export async function readTextFile(
  file: Blob,
  { maxBytes = DEFAULT_LIMIT }: { readonly maxBytes?: number } = {},
): Promise<string> {
  if (file.size > maxBytes) {
    const message = `The file has ${file.size} bytes; the limit is ${maxBytes}.`;
    throw codedError('too-large', message, { limit: maxBytes });
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw codedError('file-unreadable', 'The file could not be read.');
  });
  const text = decode(new Uint8Array(buffer));
  if (text.includes('\0')) throw codedError('not-text', 'The file is not text.');
  return text;
}
