import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folderWith, parlour, parlourJson, samples } from '../testing/terminal';

const sample = (name) => readFileSync(join(samples, name), 'utf8');
const save = (await parlour('enigma solve U D --save -')).out;

/** Each reader: a command line in which FILE stands for the file, and a text that it reads. */
const readers = [
  ['patience deal freecell FILE', sample('ending.board')],
  ['patience deal FILE 1', sample('two-cell.json')],
  ['path find FILE --from S --to G --cost ~=3', sample('marsh.txt')],
  ['path find FILE --from 0,0 --to 5,3', sample('yard.map')],
  ['path find FILE --from Gate --to Shed --cost property:cost', sample('garden.tmx')],
  ['path check FILE', sample('yard.map.scen')],
  ['clue notebook FILE --max-work 1e5', sample('evening.txt').replaceAll('Cy', 'Zoë')],
  ['enigma solve FILE --optimal --max-work 1e4 --max-memory-mb 32', 'U D2’\n'],
  ['save replay FILE', save],
];

const marked = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const encodings = [
  (text) => Buffer.from(marked(text)),
  (text) => Buffer.from(marked(text), 'utf16le'),
  (text) => Buffer.from(marked(text), 'utf16le').swap16(),
];

describe.each(readers)('%s', (line, text) => {
  const piped = line.replace('FILE', '-');

  it('reads a file as Windows saves it, from standard input too', async () => {
    const plain = await parlour(piped, { stdin: text });
    expect(plain.code).toBe(0);
    for (const encode of encodings) {
      const bytes = encode(text);
      // One byte at a time, so that every character is split between chunks.
      const stdin = Readable.from([...bytes].map((byte) => Buffer.of(byte)));
      expect(await parlour(piped, { stdin })).toEqual(plain);
      expect(
        await parlour(line.replace('FILE', 'f'), { folder: folderWith({ f: bytes }) }),
      ).toEqual(plain);
    }
  });

  it('gives a result or a coded error for a damaged file', async () => {
    const scrap = fc.oneof(
      fc.string({ maxLength: 4 }),
      fc.constantFrom('\x1b[2J', '\n', '9e99', '"', '\u009b', '😀'),
    );
    const edit = fc.tuple(fc.nat(text.length), fc.nat(8), scrap);
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (edits) => {
        const stdin = edits.reduce(
          (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
          text,
        );
        const { code, out, err } = await parlour(piped, { stdin });
        expect(code, err).toBeLessThanOrEqual(3);
        expect((out + err).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
        if (code === 2) expect(err).toMatch(/^parlour: .*\n$/);
      },
    );
    await fc.assert(property, { numRuns: 30 });
  });
});

it.each([
  ['nowhere.log', 'missing-file', 'nowhere.log: There is no such file.'],
  ['.', 'unreadable', '.: This is a folder, not a file.'],
  ['picture', 'not-text', 'picture: This is not text'],
  ['unmarked', 'not-text', 'UTF-16 with no byte-order mark'],
  ['ansi', 'wrong-encoding', 'Save it as UTF-8.'],
  ['blank', 'empty-file', 'blank: It is empty.'],
  ['-', 'empty-file', 'standard input: It is empty.'],
  ['save', 'wrong-file', 'only parlour save reads'],
  ['typo', 'unknown-name', 'typo: Line 2'],
])('names what is wrong with the file %s', async (file, code, words) => {
  const folder = folderWith({
    picture: Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'),
    unmarked: Buffer.from('players: Ann, Bob, Cy', 'utf16le'),
    ansi: Buffer.from('players: Ann, Bob, Zoë', 'latin1'),
    blank: '\r\n',
    save,
    typo: 'players: Ann, Bob, Cy\nAnn reveals Rop',
  });
  expect(await parlourJson(`clue notebook ${file}`, { folder })).toMatchObject({
    exit: 2,
    code,
    message: expect.stringContaining(words),
    details: { file },
  });
});

it('refuses input just past the limit, and stops reading input that has no end', async () => {
  const limit = 16 * 1024 * 1024;
  const padded = (size) => ({ stdin: 'U'.padEnd(size) });
  expect(await parlourJson('enigma solve -', padded(limit))).toMatchObject({ status: 'solved' });
  expect(await parlourJson('enigma solve -', padded(limit + 1))).toMatchObject({
    code: 'too-large',
    details: { limit },
  });

  const chunk = Buffer.alloc(1024 * 1024, 'y\n');
  const stdin = new Readable({ read: () => stdin.push(chunk) });
  expect(await parlourJson('save verify -', { stdin })).toMatchObject({
    code: 'too-large',
    details: { limit: 8 * limit },
  });
  expect(stdin.destroyed).toBe(true);
});

it('reads standard input only once', async () => {
  const { err } = await parlour('patience solve - -', { stdin: sample('two-cell.json') });
  expect(err).toBe('parlour: Only one file can be - for standard input.\n');
});

it('stops waiting for standard input on Ctrl-C', async () => {
  const ran = await parlourJson('save verify -', { stdin: new PassThrough(), interrupt: true });
  expect(ran).toMatchObject({ exit: 130, status: 'error', code: 'stopped' });
});
