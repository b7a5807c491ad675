// Runs each suite in a process of its own: `npm run bench [-- suite [its arguments]]`.
import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { findSuites } from './suites';

const [wanted, ...rest] = process.argv.slice(2);
const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, ${memory} GB, Node ${process.version}`);

for (const { name, file } of findSuites('bench', wanted)) {
  console.log(`\n## ${name}\n`);
  const flags = [...process.execArgv, '--expose-gc', '--max-old-space-size=8192'];
  const { status } = spawnSync(process.execPath, [...flags, file, ...rest], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exitCode = 1;
}
