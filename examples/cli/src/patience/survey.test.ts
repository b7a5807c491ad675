import { setImmediate as nextTurn } from 'node:timers/promises';
import { createPatience, solve, variants } from '@parlour/cards';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bundleForTests } from '../testing/bundled';
import { parlour, parlourJson } from '../testing/terminal';
import { inOrder } from './in-order';
import { formatInterval, wilson, winnableShare } from './interval';

const { surveyWorker } = await bundleForTests();

describe('patience survey', () => {
  it('gives the verdicts of the solver, in order, with any number of workers', async () => {
    const game = createPatience(variants['klondike-3']);
    const verdicts = Array.from({ length: 12 }, (_, index) => {
      const { status, reason, work } = solve(game, game.setup({ deal: index + 1 }), {
        maxWork: 1000,
      });
      return { deal: String(index + 1), status, reason, work };
    });
    const dealsThatAre = (wanted) =>
      verdicts.filter(({ status }) => status === wanted).map(({ deal }) => deal);
    const [solved, unsolvable, unknown] = ['solved', 'unsolvable', 'unknown'].map(dealsThatAre);
    const counts = {
      solved: solved.length,
      unsolvable: unsolvable.length,
      unknown: unknown.length,
    };

    const line = 'patience survey klondike-3 1-12 --max-work 1000 --each --json --workers';
    const one = await parlour(`${line} 1`, { surveyWorker });
    expect(await parlour(`${line} 2`, { surveyWorker })).toEqual(one);
    expect(one.code).toBe(3);
    expect(
      one.out
        .trimEnd()
        .split('\n')
        .map((each) => JSON.parse(each)),
    ).toEqual([
      ...verdicts,
      {
        status: 'unknown',
        reason: 'work',
        game: 'patience:klondike-3',
        numbering: 'microsoft',
        first: '1',
        last: '12',
        tried: 12,
        work: verdicts.reduce((sum, { work }) => sum + work, 0),
        counts,
        deals: { unsolvable, unknown },
        interval: winnableShare(counts),
      },
    ]);
  });

  it('counts through deal numbers of twenty digits, and lists only the first thousand', async () => {
    const line = 'patience survey two-cell.json 12345678901234560000-12345678901234561000';
    const { counts, deals } = await parlourJson(
      `${line} --numbering pysol --max-work 0 --workers 1`,
      { surveyWorker },
    );
    expect([counts.unknown, deals.unknown.length, deals.unknown.at(-1)]).toEqual([
      1001,
      1000,
      '12345678901234560999',
    ]);
  });

  it('has no figures to give if it is stopped before the first deal is decided', async () => {
    const line = 'patience survey forty-thieves 3-4 --max-work 1e12 --workers 1';
    expect(await parlour(line, { surveyWorker, interrupt: true })).toEqual({
      code: 130,
      out: 'Stopped. The rest is 3-4.\n',
      err: '',
    });
  });

  it('reports a worker that cannot start', async () => {
    expect(await parlourJson('patience survey golf 1-9 --workers 1')).toMatchObject({
      exit: 70,
      code: 'fault',
    });
  });
});

describe('inOrder', () => {
  it('keeps the order, the width and the lead, however the tasks finish', async () => {
    const small = fc.integer({ min: 1, max: 6 });
    const property = fc.asyncProperty(
      fc.array(fc.nat(8), { maxLength: 25 }),
      small,
      small,
      async (delays, width, lead) => {
        const taken = [];
        let running = 0;
        async function start(index) {
          expect(++running).toBeLessThanOrEqual(width);
          expect(index).toBeLessThanOrEqual(taken.length + lead);
          for (let turn = 0; turn < delays[index]; turn++) await nextTurn();
          running--;
          return index;
        }
        const { signal } = new AbortController();
        for await (const index of inOrder({ count: delays.length, width, lead, signal, start }))
          taken.push(index);
        expect(taken).toEqual([...delays.keys()]);
      },
    );
    await fc.assert(property);
  });

  it('ends at the first gap on abort', async () => {
    const controller = new AbortController();
    async function start(index) {
      await nextTurn();
      if (index === 6) controller.abort();
      return index === 3 ? new Promise(() => {}) : index;
    }
    const taken = [];
    for await (const index of inOrder({
      count: 99,
      width: 2,
      lead: 9,
      signal: controller.signal,
      start,
    }))
      taken.push(index);
    expect(taken).toEqual([0, 1, 2]);
  });
});

describe('the interval', () => {
  it('ends where the share seen is 1.96 standard errors away', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      fc.integer({ min: 1, max: 1e6 }),
      (won, lost) => {
        const trials = won + lost;
        const errors = (share) =>
          (won / trials - share) / Math.sqrt((share * (1 - share)) / trials);
        const { low, high } = wilson(won, trials);
        expect(errors(low)).toBeCloseTo(1.96, 3);
        expect(errors(high)).toBeCloseTo(-1.96, 3);
      },
    );
    fc.assert(property);
  });

  it('holds however the undecided deals would end', () => {
    expect(winnableShare({ solved: 70, unsolvable: 10, unknown: 20 })).toEqual({
      low: wilson(70, 100).low,
      high: wilson(90, 100).high,
    });
    expect(winnableShare({ solved: 0, unsolvable: 0, unknown: 9 })).toEqual({ low: 0, high: 1 });
    expect(winnableShare({ solved: 0, unsolvable: 0, unknown: 0 })).toEqual({ low: 0, high: 1 });
  });

  it('is rounded outwards, and never to a single figure', () => {
    expect(formatInterval({ low: 0.7649, high: 0.9911 })).toBe('76.4% to 99.2%');
    expect(formatInterval(wilson(31_999, 32_000))).toBe('99.982% to 100.000%');
  });
});
