// Runs the pnpm that package.json pins, fetched through npm, so a fresh clone needs no global install.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);
/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const npmArguments = ['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '--'];

const { status, error } = spawnSync('npm', [...npmArguments, 'pnpm', ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
  shell: process.platform === 'win32', // npm is a .cmd file there
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
if (error) console.error(`Could not run npm to fetch ${packageManager}: ${error.message}`);
process.exit(status ?? 1);
