import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { fitLinks } from './links';

const at = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const fit = (markdown, warn = expect.unreachable) =>
  fitLinks(markdown, {
    file: at('packages/cards/README.md'),
    root: at(''),
    warn,
    pages: new Set(['README.md', 'packages/cards/README.md'].map(at)),
  });

it.each([
  ['[Install](../../README.md#install)', '[Install](../../README.md#install)'],
  ['[Limits](#limits)', '[Limits](README.md#limits)'],
  ['[Parlour](../..)', '[Parlour](../../README.md)'],
  ['[the licence](LICENSE)', 'the licence (`packages/cards/LICENSE`)'],
  ['[`index.ts`](src/index.ts)', '`packages/cards/src/index.ts`'],
])('turns %s into %s', (markdown, fitted) => {
  expect(fit(markdown)).toBe(fitted);
});

it.each([
  '[a site](https://example.com/page)',
  '![a picture](picture.png)',
  '`handlers[0](event)`',
  '```ts\nhandlers[0](event);\n```',
])('leaves %j alone', (markdown) => {
  expect(fit(markdown)).toBe(markdown);
});

it('names a link to a missing file', () => {
  const warnings = [];
  fit('[gone](GONE.md)', (message) => warnings.push(message));
  expect(warnings).toEqual(['packages/cards/README.md links to GONE.md, which does not exist.']);
});
