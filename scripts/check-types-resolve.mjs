// Runs arethetypeswrong on the built package in the current folder, as npm would pack it.
// `attw --pack` would run `prepack`, and so empty a dist folder that other tasks are reading.
import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const manifest = require.resolve('@arethetypeswrong/cli/package.json');
const attw = join(dirname(manifest), require(manifest).bin.attw);
const folder = mkdtempSync(join(tmpdir(), 'parlour-types-'));

try {
  const packed = execSync('npm pack --ignore-scripts --json', {
    encoding: 'utf8',
    env: { ...process.env, npm_config_pack_destination: folder, npm_config_loglevel: 'error' },
  });
  /** @type {[{ name: string, filename: string, files: { path: string }[] }]} */
  const [{ name, filename, files }] = JSON.parse(packed);

  if (files.some(({ path }) => /\.d\.[cm]?ts$/.test(path))) {
    const flags = ['--no-definitely-typed', '--no-emoji'];
    const { status } = spawnSync(process.execPath, [attw, join(folder, filename), ...flags], {
      stdio: 'inherit',
    });
    process.exitCode = status ?? 1;
  } else {
    // arethetypeswrong passes a package that has no types at all.
    console.error(`${name} is packed without type declarations. Build it first.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
