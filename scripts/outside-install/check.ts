// `npm run check:install`: installs the project outside the checkout, from packed tarballs and
// from a git URL, and runs each of programs/ against it.
import { ok } from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { forgetCounts, writeCounts } from '../counts.mjs';
import { type Consumer, compareExports, compile, install, play } from './consumer';
import { copyProject, findCommands, findPackages, pack } from './project';
import { run } from './shell';

forgetCounts('install');
const counts = { passed: 0, failed: 0, skipped: 0 };
const packages = findPackages();
const scratch = mkdtempSync(join(tmpdir(), 'parlour-install-'));
const copy = join(scratch, 'parlour');

function check(name: string, body: () => void): boolean {
  try {
    body();
    counts.passed++;
    console.log(`ok      ${name}`);
    return true;
  } catch (error) {
    counts.failed++;
    console.error(`FAILED  ${name}\n${error instanceof Error ? error.message : String(error)}`);
    return false;
  }
}

function checkUse(way: string, consumer: Consumer, sources: string[], commands: string[]): void {
  if (!check(`${way}: installs`, () => install(consumer, sources))) return;
  for (const entryPoint of packages.flatMap(({ entryPoints }) => entryPoints)) {
    check(`${way}: ${entryPoint} has the same exports in ESM and CJS`, () =>
      compareExports(consumer, entryPoint),
    );
  }
  const programs = [...packages.map(({ folder }) => folder), ...commands];
  if (!check(`${way}: the programs compile`, () => compile(consumer, programs))) return;
  for (const program of programs) {
    for (const format of ['ESM', 'CJS'] as const) {
      check(`${way}: ${program} plays through ${format}`, () => play(consumer, program, format));
    }
  }
}

function checkTarballs(): void {
  const ready = check('a clean copy sets up without building the umbrella', () => {
    run(copy, 'npm', 'run', 'setup');
    ok(!existsSync(join(copy, 'dist')), '`npm run setup` ran the root `prepare` script.');
  });
  if (!ready) return;
  const folder = join(scratch, 'tarballs');
  mkdirSync(folder);
  const packed = packages.map((each) =>
    check(`${each.folder} packs with nothing built`, () => pack(copy, each, folder)),
  );
  if (packed.includes(false)) return;
  const tarballs = readdirSync(folder).map((file) => join(folder, file));
  checkUse(
    'tarballs',
    { folder: join(scratch, 'from-tarballs'), scope: '@parlour/' },
    tarballs,
    [],
  );
}

function checkGitUrl(): void {
  const consumer: Consumer = { folder: join(scratch, 'from-git'), scope: 'parlour/' };
  checkUse('git URL', consumer, [`git+${pathToFileURL(copy).href}`], findCommands());
}

try {
  copyProject(copy);
  checkTarballs();
  checkGitUrl();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

writeCounts('install', counts);
process.exitCode = counts.failed > 0 ? 1 : 0;
