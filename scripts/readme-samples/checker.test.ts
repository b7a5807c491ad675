import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Checker, createChecker } from './checker';
import { findDocs } from './find-docs';
import { matches } from './matches';
import { readSamples } from './samples';

const block = (info: string, ...lines: string[]) => [`\`\`\`${info}`, ...lines, '```\n'].join('\n');
const ts = (...lines: string[]) => block('ts', ...lines);
const excerpt = (...lines: string[]) => block('text file=LICENSE', ...lines);

const sound: Record<string, string> = {
  'true claims': ts(
    '1 + 1; // => 2',
    '({ a: [1, { b: 2, c: 3 }], d: 4 }); // => { a: [1, { b: 2 }] }',
  ),
  'a claim over several lines, with a remark': ts('[1, 2]', '  .length; // => 2 // both'),
  'claims in a branch and after an await': ts(
    'if (Date.now() > 0) await Promise.resolve(3); // => 3',
  ),
  'an arrow inside a string': ts("const text = '1; // => 2';", 'text.length; // => 10'),
  'the same name in two blocks': ts('const a = 1;') + ts('const a = 2;', 'a; // => 2'),
  'a continued block': `${ts('const a = 1;')}Text.\n${block('ts continued', 'a; // => 1')}`,
  'a compile-only block that would throw': block('ts compile-only', 'document.title = "x";'),
  'a compile-only ending': ts('const a = "x";') + block('ts continued compile-only', 'alert(a);'),
  'a package by its name': ts(
    "import { createRandom } from '@parlour/undo-log';",
    'createRandom(1); // => createRandom(1)',
  ),
  'a React component': block(
    'tsx',
    "import { renderToStaticMarkup } from 'react-dom/server';",
    "renderToStaticMarkup(<b>{1 + 1}</b>); // => '<b>2</b>'",
  ),
  'a part of a file': excerpt('MIT License', ''),
};

const wrong: Record<string, [markdown: string, fault: RegExp]> = {
  'a false claim': [`# Title\n\n${ts('', '1 + 1; // => 3')}`, /^a\.md:5: .*says 3, but it is 2/],
  'a false claim with CRLF': [ts('1; // => 2').replaceAll('\n', '\r\n'), /:2: The doc says 2/],
  'a false claim in a list': [`- Item\n\n${ts('1; // => 2').replace(/^/gm, '  ')}`, /:4: The doc/],
  'a false claim in a continued block': [
    `${ts('const a = 1;')}\nText.\n\n${block('ts continued', 'a; // => 2')}`,
    /:8: The doc says 2/,
  ],
  'a false claim before a compile-only ending': [
    ts('1; // => 2') + block('ts continued compile-only', 'alert(1);'),
    /:2: The doc says 2/,
  ],
  'a false claim that the sample would catch': [
    ts('try {', '  1; // => 2', '} catch {}'),
    /:3: The doc says 2/,
  ],
  'a claim that never runs': [ts('if (Date.now() < 0) {', '  1; // => 1', '}'), /:3: .*never ran/],
  'a claim after a declaration': [ts('const a = 1; // => 1'), /:2: Nothing checks/],
  'a claim on a line of its own': [ts('1;', '// => 1'), /:3: Nothing checks/],
  'a claim in prose': [ts('1; // => about one'), /:2: "about one" .* not a JavaScript/],
  'a type error': [ts('', 'const a: string = 1;'), /:3: .*TS2322/],
  'an implicit any': [block('ts compile-only', 'const f = (a) => a;'), /:2: .*TS7006/],
  'a syntax error': [ts('const = 1;'), /:2: .*TS1\d+/],
  'a name from another block': [ts('const b = 1;') + ts('b;'), /:5: .*TS2304/],
  'an export that does not exist': [
    ts("import { nope } from '@parlour/undo-log';"),
    /:2: .*TS2305/,
  ],
  'an exception': [ts('const a = 1;', "JSON.parse('{' + a);"), /:3: It threw SyntaxError/],
  'an unknown word': [block('ts compile_only', '1;'), /:1: "compile_only" is not/],
  'nothing to continue': [block('ts continued', '1;'), /:1: There is no sample to continue/],
  'running on from a compile-only block': [
    block('ts compile-only', '1;') + block('ts continued', '1; // => 2'),
    /:4: .*compile-only too/,
  ],
  'an open block': ['```ts\n1;\n', /:1: The block is never closed/],
  'a stale excerpt': [excerpt('MIT License', '', 'Other words'), /:4: .*differs from LICENSE/],
  'a stale component': [block('svelte file=LICENSE', '<p>Hi</p>'), /:2: .*differs from LICENSE/],
  'an empty excerpt': [excerpt(''), /:1: The block shows none of LICENSE/],
  'a missing file': [block('ts file=nowhere.ts', '1;'), /:1: There is no file nowhere\.ts/],
};

// Someone who checks one doc need not wait for the tests of the checker.
describe.skipIf(process.env.PARLOUR_DOC)('the sample checker', () => {
  const texts = [...Object.values(sound), ...Object.values(wrong).map(([text]) => text)];
  const samples = new Map(
    texts.map((text, index) => [text, readSamples({ path: `${index}/a.md`, text })]),
  );
  let checker: Checker;

  beforeAll(() => {
    checker = createChecker([...samples.values()].flat());
  });
  afterAll(() => checker.dispose());

  async function faultsOf(text: string) {
    const faults = [];
    expect(samples.get(text)).not.toEqual([]);
    for (const sample of samples.get(text)!) faults.push(...(await checker.check(sample)));
    return faults.map((fault) => fault.replace(/^\d+\//, ''));
  }

  it.each(Object.entries(sound))('accepts %s', async (_, text) => {
    expect(await faultsOf(text)).toEqual([]);
  });

  it.each(Object.entries(wrong))('names the line of %s', async (_, [text, fault]) => {
    expect((await faultsOf(text))[0]).toMatch(fault);
  });

  it('leaves other languages alone, and blocks shown inside them', () => {
    const text = `${block('sh', 'npm test')}\`\`\`\`md\n${ts('nonsense')}\`\`\`\`\n`;
    expect(readSamples({ path: 'a.md', text })).toEqual([]);
  });

  it('refuses to look for a doc that is not there', () => {
    expect(() => findDocs('packages/nope')).toThrow('There is no doc at packages/nope');
  });

  it.each([
    [[1, 2], [1]],
    [{ a: 1 }, { a: 1, b: 2 }],
    [{ a: [{ b: 1 }] }, { a: [{ b: 2 }] }],
    [5, {}],
    ['1', 1],
    [null, undefined],
    [{ length: 0 }, []],
    [new Set([1]), new Set([2])],
  ])('does not take %o for %o', (actual, claimed) => {
    expect(matches(actual, claimed)).toBe(false);
  });
});
