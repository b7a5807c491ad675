import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTextFile } from './read-text';

const TEXT = '{"name":"Jürgen Weiß"}\r\n';
const read = (bytes, options?) => readTextFile(new Blob([bytes]), options);

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('reads %s', async (_name, bytes) => {
  expect(await read(bytes)).toBe(TEXT);
});

it.each([
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), 'wrong-encoding'],
  ['UTF-16 with no mark', Buffer.from('{}', 'utf16le'), 'not-text'],
])('does not guess at %s', async (_name, bytes, code) => {
  await expect(read(bytes)).rejects.toMatchObject({ code });
});

it('refuses a picture', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  await expect(read(png)).rejects.toMatchObject({ code: 'not-text' });
});

it('refuses a file past the limit', async () => {
  expect(await read('four', { maxBytes: 4 })).toBe('four');
  await expect(read('seven', { maxBytes: 4 })).rejects.toMatchObject({
    code: 'too-large',
    details: { limit: 4 },
  });
});

it('gives text or a coded error for any bytes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array(), (bytes) =>
      read(bytes).then(
        (text) => !text.includes('\0'),
        (error) => ['not-text', 'wrong-encoding'].includes(error.code),
      ),
    ),
  );
});
