// The command as a real process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { bundleForTests } from './testing/bundled';
import { samples, splitWords } from './testing/terminal';

const { command } = await bundleForTests();

function start(line, { script = command, env = {} } = {}) {
  const child = spawn(process.execPath, [fileURLToPath(script), ...splitWords(line)], {
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const seen = { out: '', err: '' };
  child.stdout.on('data', (chunk) => {
    seen.out += chunk;
  });
  child.stderr.on('data', (chunk) => {
    seen.err += chunk;
  });
  return { child, ended: once(child, 'close').then(([code]) => ({ code, ...seen })) };
}

it('pipes a deal into the solver', async () => {
  const [deal, solve] = [start('patience deal freecell 2'), start('patience solve freecell -')];
  deal.child.stdout.pipe(solve.child.stdin);
  expect(await solve.ended).toEqual({
    code: 0,
    out: expect.stringContaining('\nSolved: FreeCell, from a board'),
    err: '',
  });
});

// Windows has no way to send another process a Ctrl-C.
it.skipIf(process.platform === 'win32')(
  'ends a survey on Ctrl-C with the result so far',
  async () => {
    const { child, ended } = start(
      'patience survey freecell 1-8000000000 --each --json --workers 2',
    );
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    const { code, out, err } = await ended;
    expect({ code, err }).toEqual({ code: 130, err: '' });
    const lines = out
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.pop()).toMatchObject({
      status: 'unknown',
      reason: 'stopped',
      tried: lines.length,
    });
    expect(lines.map(({ deal }) => deal)).toEqual(lines.map((_, index) => String(index + 1)));
  },
);

it('ends without a word when its output is closed', async () => {
  const { child, ended } = start(
    'patience survey golf 1-8000000000 --each --max-work 1 --workers 1',
  );
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 141, err: '' });
});

it("runs from a clone, in the user's folder, and prints only its own output", async () => {
  const script = new URL('../from-clone.mjs', import.meta.url);
  const env = { npm_lifecycle_event: 'parlour', INIT_CWD: samples };
  expect(await start('path find yard.map --from 0,0 --to 1,1', { script, env }).ended).toEqual({
    code: 1,
    out: 'S.....\n.GTT..\n...T..\n...T..\nUnreachable: the goal, 1,1, is blocked.\n',
    err: '',
  });
});

it.each([
  ['', 'in 1,000,999 steps, cost 1000999.\n'],
  ['--json', '{"x":0,"y":999}],'],
])('prints a path whose cells would not fit in the heap %s', async (flags, words) => {
  const [floor, wall] = ['.'.repeat(2001), '#'.repeat(2000)];
  const { child, ended } = start(`path find - --from 0,0 --to 0,999 ${flags}`, {
    env: { NODE_OPTIONS: '--max-old-space-size=40' },
  });
  child.stdin.end(`${floor}\n${wall}.\n${floor}\n.${wall}\n`.repeat(250));
  const { code, out, err } = await ended;
  expect({ code, err }).toEqual({ code: 0, err: '' });
  expect(out.slice(-200)).toContain(words);
});
