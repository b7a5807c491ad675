// Holds each entry point of the built package in the current folder to its report in api/.
import { readFileSync } from 'node:fs';
import { checkReport } from './report';

const manifest: { exports: object } = JSON.parse(readFileSync('package.json', 'utf8'));
const update = process.argv.includes('--update');

const faults = Object.keys(manifest.exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .map((subpath) => (subpath === '.' ? 'index' : subpath.slice('./'.length)))
  .flatMap((name) => checkReport({ folder: process.cwd(), name }, { update }));

if (faults.length > 0) {
  console.error(faults.join('\n'));
  console.error('\nIf the change keeps to docs/compatibility.md, run `npm run update:api`.');
  process.exitCode = 1;
}
