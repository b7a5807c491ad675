// Each check leaves its numbers in reports/counts, for the last line of a CI run. This is plain
// JavaScript so that it works when the install has failed.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

const folder = new URL('../reports/counts/', import.meta.url);

/** @type {(name: string) => void} */
export function forgetCounts(name) {
  rmSync(new URL(`${name}.json`, folder), { force: true });
}

/** @type {(name: string, counts: Counts) => void} */
export function writeCounts(name, counts) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(`${name}.json`, folder), JSON.stringify(counts));
}

/** @type {(file: string) => Counts} */
function readCounts(file) {
  try {
    const { passed, failed, skipped = 0 } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
    if ([passed, failed, skipped].every((count) => Number.isInteger(count) && count >= 0)) {
      return { passed, failed, skipped };
    }
  } catch {
    // Reported below, like any other file that holds no counts.
  }
  console.error(`reports/counts/${file} holds no counts, so it is taken as one failure.`);
  return { passed: 0, failed: 1, skipped: 0 };
}

/** @type {() => Counts[]} */
export function readAllCounts() {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.endsWith('.json')).map(readCounts);
}

/** @type {(all: readonly Counts[]) => Counts} */
export function addCounts(all) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  for (const { passed, failed, skipped } of all) {
    total.passed += passed;
    total.failed += failed;
    total.skipped += skipped;
  }
  return total;
}

/** @type {(counts: Counts) => string} */
export function formatCounts({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
