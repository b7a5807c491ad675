import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** What npm and pnpm hand to a script. It would lead a command back into the checkout. */
const INHERITED =
  /^(NODE_PATH|INIT_CWD|GIT_(DIR|WORK_TREE|INDEX_FILE)|PNPM_.*|npm_(?!config_).*|npm_config_(local_prefix|package|call|yes|loglevel|user_agent|verify_deps_before_run))$/i;

function cleanEnvironment(folder: string): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !INHERITED.test(name) && name.toUpperCase() !== 'PATH',
  );
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((entry) => !/node_modules[\\/]\.bin$/.test(entry));
  return {
    ...Object.fromEntries(kept),
    PATH: [join(folder, 'node_modules', '.bin'), ...path].join(delimiter),
  };
}

const TIME_LIMIT_MS = 15 * 60_000;

/** Runs a command in `folder` as a user would, and returns its output. Throws if it fails. */
export function run(folder: string, command: string, ...args: string[]): string {
  const shell = process.platform === 'win32' && command === 'npm'; // npm is a .cmd file there
  const { status, stdout, stderr, error } = spawnSync(
    command,
    shell ? args.map((arg) => `"${arg}"`) : args,
    {
      cwd: folder,
      shell,
      encoding: 'utf8',
      env: cleanEnvironment(folder),
      timeout: TIME_LIMIT_MS,
      maxBuffer: 64 * 1024 * 1024,
    },
  );
  if (status === 0) return stdout;
  const output = [error?.message, stdout, stderr].filter(Boolean).join('\n');
  throw new Error(`${command} ${args.join(' ')} failed:\n${output}`);
}
