import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { codedError } from '@parlour/undo-log';

const DEFAULT_LIMIT = 16 * 1024 * 1024;

const notText = (): Error => codedError('not-text', 'The file is not text.');

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (bytes.includes(0)) throw notText();
    throw codedError('wrong-encoding', 'The file’s encoding is not known. Save it as UTF-8.');
  }
}

/** A file's text, without its byte-order mark: UTF-8, or UTF-16 if the mark says so. */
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
  if (text.includes('\0')) throw notText();
  return text;
}
