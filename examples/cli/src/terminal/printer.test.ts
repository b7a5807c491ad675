import { Writable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { run } from '../program';
import { createHost, parlour } from '../testing/terminal';
import { jsonPieces } from './json';
import { formatLine, table } from './lines';
import { progressBar } from './printer';

const terminal = { columns: 80, rows: 24 };

it('uses colour on a terminal only, and never with NO_COLOR or for JSON', async () => {
  const line = 'clue notebook evening.txt';
  const plain = (await parlour(line)).out;
  expect(plain).not.toContain('\x1b');
  expect((await parlour(line, { terminal })).out).toContain('\x1b[32mConsistent:\x1b[0m');
  expect((await parlour(line, { terminal, env: { NO_COLOR: '1' } })).out).toBe(plain);
  expect((await parlour(`${line} --json`, { terminal })).out).not.toContain('\x1b');
});

it('shows the control characters of a name as text, and keeps the name in JSON', async () => {
  const name = 'Red\x1b[2J\u009b\n\u202e';
  const stdin = JSON.stringify({ formatVersion: 1, extends: 'freecell', id: 'red', name });
  const { out } = await parlour('patience solve - ending.board', { stdin });
  expect(out).toContain('Solved: Red\\u001b[2J\\u009b\\u000a\\u202e, from a board');

  const failed = await parlour(`clue notebook "${name}" --json`);
  expect(failed.out + failed.err).toMatch(/^([ -~]+\n){2}$/);
  expect(JSON.parse(failed.out).details.file).toBe(name);
});

it('lines up columns whose names have accents or wide characters', () => {
  const lines = table(
    [
      ['Zoe\u0308', '1'],
      ['太郎', '22'],
    ],
    'lr',
  );
  expect(lines.map((line) => formatLine(line, { colour: false }))).toEqual([
    'Zoe\u0308    1',
    '太郎  22',
  ]);
});

it('draws a bar with the time that is left', () => {
  expect(progressBar(1000, 4000, 60_000)).toBe(
    '[######------------------] 1,000 of 4,000, 3 min left',
  );
  expect(progressBar(0, 10, 500)).toBe('[------------------------] 0 of 10');
});

it('says so when the output cannot be written', async () => {
  const full = Object.assign(new Error('ENOSPC: no space left on device, write'), {
    code: 'ENOSPC',
  });
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done(full) }).on(
    'error',
    () => {},
  );
  const host = { ...createHost(), stdout };
  expect(await run(['patience', 'games'], host)).toBe(2);
  expect(host.written[1]).toBe('parlour: Cannot write the output: no space left on device.\n');
});

it('writes JSON in pieces as JSON.stringify does, and a generator as a list', () => {
  const property = fc.property(
    fc.dictionary(fc.string(), fc.option(fc.jsonValue(), { nil: undefined })),
    (fields) => {
      expect([...jsonPieces(fields)].join('')).toBe(JSON.stringify(fields));
    },
  );
  fc.assert(property);
  expect([...jsonPieces({ list: [1, 2].values() })].join('')).toBe('{"list":[1,2]}');
});
