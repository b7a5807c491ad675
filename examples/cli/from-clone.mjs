// `npm run --silent parlour -- …`: bundles the command from the sources as they are, and runs it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const here = new URL('./', import.meta.url);

if (!existsSync(new URL('node_modules/esbuild', here))) {
  if (process.stderr.isTTY) console.error('Installing what the command needs. This happens once.');
  // Standard input and output are the command's own.
  const { status, stdout, stderr } = spawnSync('npm run --silent setup', {
    cwd: new URL('../../', here),
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) {
    console.error(`${stdout}${stderr}parlour: npm run setup failed.`);
    process.exit(70);
  }
}

const { bundle } = await import('./bundle.mjs');
const command = await bundle(new URL('dist/', here));
// npm runs a script in the folder of its package.json, and leaves the user's folder in INIT_CWD.
if (process.env.npm_lifecycle_event === 'parlour') process.chdir(process.env.INIT_CWD ?? '.');
await import(command.href);
