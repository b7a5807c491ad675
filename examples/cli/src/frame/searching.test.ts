import { expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../program';
import { createHost, parlour, parlourJson } from '../testing/terminal';

const LONG_SEARCHES = [
  'patience solve forty-thieves 3 --max-work 1e12',
  'enigma solve e1-9876543210-0000000000-1023456789a --optimal --max-memory-mb 32',
];

/** Makes each reading of a clock a second later than the last. */
function hurryClocks() {
  let ms = 0;
  const tick = () => {
    ms += 1000;
    return ms;
  };
  const spies = [vi.spyOn(performance, 'now'), vi.spyOn(Date, 'now')].map((spy) =>
    spy.mockImplementation(tick),
  );
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

it.each(LONG_SEARCHES)('stops %s on Ctrl-C', async (line) => {
  hurryClocks();
  expect(await parlourJson(line, { interrupt: true })).toMatchObject({
    exit: 130,
    status: 'unknown',
    reason: 'stopped',
  });
});

it.each([
  'patience solve freecell 1',
  'enigma solve e1-9876543210-0000000000-1023456789a --optimal',
  'path find marsh.txt --from S --to G --cost ~=3',
  'path check yard.map.scen',
  'clue notebook evening.txt',
  'clue explain evening.txt',
  'clue advise evening.txt',
])('says which limit left %s undecided', async (line) => {
  expect(await parlour(`${line} --max-work 1`)).toMatchObject({
    code: 3,
    out: expect.stringContaining('Undecided: the work ran out. Raise --max-work.'),
  });
  expect(await parlourJson(`${line} --max-work 1`)).toMatchObject({
    status: 'unknown',
    reason: 'work',
    work: expect.any(Number),
  });
});

it('draws progress on a terminal only, within its width, and erases it', async () => {
  hurryClocks();
  const line = 'patience solve forty-thieves 3 --max-work 1900';
  const terminal = { columns: 24, rows: 24 };
  const draws = (await parlour(line, { terminal })).err.split('\r\x1b[K');
  expect(draws[1]).toMatch(/^Searching for .{7}$/);
  expect(draws.at(-1)).toBe('');
  expect((await parlour(line)).err).toBe('');
  expect((await parlour(line, { terminal, env: { TERM: 'dumb' } })).err).toBe('');
});

it('leaves Ctrl-C to the system after a search, unless it has been pressed once', async () => {
  hurryClocks();
  const [calm, pressed] = [createHost(), createHost({ interrupt: true })];
  await run(['enigma', 'solve', 'U'], calm);
  await run(LONG_SEARCHES[0].split(' '), pressed);
  expect([calm, pressed].map(({ signals }) => signals.listenerCount('SIGINT'))).toEqual([0, 1]);
});
