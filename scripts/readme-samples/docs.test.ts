// Checks the samples of every doc, or of those that PARLOUR_DOC names. See CONTRIBUTING.md.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Checker, createChecker } from './checker';
import { findDocs } from './find-docs';
import { readSamples } from './samples';

const samples = findDocs(process.env.PARLOUR_DOC).flatMap(readSamples);
let checker: Checker | undefined;

beforeAll(() => {
  checker = createChecker(samples);
});
afterAll(() => checker?.dispose());

it('finds samples in the docs', () => {
  expect(samples.length).toBeGreaterThan(0);
});

for (const sample of samples) {
  it(`${sample.doc}:${sample.line}`, async () => {
    const faults = await checker!.check(sample);
    if (faults.length > 0) expect.fail(faults.join('\n'));
  });
}
