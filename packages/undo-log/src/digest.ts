import { sha256 } from '@noble/hashes/sha2';

/** The first 32-bit words of the SHA-256 of a text's UTF-16 code units, big-endian. */
export function digest(text: string, words: number): number[] {
  const units = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) units.setUint16(i * 2, text.charCodeAt(i));
  const hash = new DataView(sha256(new Uint8Array(units.buffer)).slice().buffer);
  return Array.from({ length: words }, (_, word) => hash.getInt32(word * 4));
}
