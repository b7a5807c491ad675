// Runs each suite's checks against the reference data: `npm run conformance [-- suite]`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dataFolder } from './reference-data';
import { type Check, findSuites } from './suites';

if (!dataFolder()) {
  console.log('Skipped the conformance runs: PARLOUR_DATA names no folder of reference data.');
  process.exit(0);
}

const total = { passed: 0, failed: 0, skipped: 0 };
for (const suite of findSuites('conformance', process.argv[2])) {
  const { checks }: { checks(): Iterable<Check> } = await import(suite.url.href);
  const before = { ...total };
  for (const check of checks()) {
    try {
      check.run();
      total.passed++;
    } catch (error) {
      total.failed++;
      console.error(`${suite.name}: ${check.name}: ${String(error)}`);
    }
  }
  const matched = total.passed - before.passed;
  console.log(`${suite.name}: ${matched} of ${matched + total.failed - before.failed} cases match`);
}

const counts = new URL('../../reports/counts/', import.meta.url);
mkdirSync(counts, { recursive: true });
writeFileSync(new URL('conformance.json', counts), JSON.stringify(total));
process.exitCode = total.failed > 0 ? 1 : 0;
