import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { copyApps, copyReference } from './include-apps';

let examples;
const put = (path, text = '') => {
  mkdirSync(dirname(join(examples, path)), { recursive: true });
  writeFileSync(join(examples, path), text);
};
const copy = () => copyApps(join(examples, 'gallery'), join(examples, 'site'));

beforeEach(() => {
  examples = mkdtempSync(join(tmpdir(), 'gallery-'));
  put('gallery/package.json', '{ "dependencies": { "example-dice": "workspace:*" } }');
  put('gallery/src/games/dice.ts');
  put('gallery/src/games/dice.svg');
});
afterEach(() => rmSync(examples, { recursive: true }));

it('copies the build of each listed app into its folder', () => {
  put('dice/dist/index.html');
  put('dice/dist/assets/main.js', 'roll()');
  copy();
  expect(readFileSync(join(examples, 'site/dice/assets/main.js'), 'utf8')).toBe('roll()');
});

it('names an app that has not been built', () => {
  expect(copy).toThrow('examples/dice is not built');
});

it('names a missing dependency', () => {
  put('gallery/package.json', '{ "dependencies": {} }');
  expect(copy).toThrow('"example-dice": "workspace:*"');
});

it('says when the reference has not been built', () => {
  expect(() => copyReference(join(examples, 'gallery'), join(examples, 'site'))).toThrow(
    'The reference is not built',
  );
});
