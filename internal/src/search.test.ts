import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { type Budget, driveSearch, finishSearch } from './search';

/** A search that needs `needed` units of work, each of which takes a millisecond of a fake clock. */
function start(needed: number, budget: Budget = {}) {
  const searcher = {
    work: 0,
    advance(target: number) {
      const reached = Math.min(target, needed);
      vi.advanceTimersByTime(reached - searcher.work);
      searcher.work = reached;
      return reached === needed ? { status: 'solved', work: needed } : undefined;
    },
    progress: () => ({ status: 'running' as const, work: searcher.work }),
    giveUp: (reason: string) => ({ status: 'unknown', reason, work: searcher.work }),
  };
  return driveSearch(searcher, budget, 10);
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('driveSearch', () => {
  it('reports progress until there is a result, and then repeats that result', () => {
    const search = start(25);
    expect(search.step(0)).toEqual({ status: 'running', work: 0 });
    expect(search.step(20)).toEqual({ status: 'running', work: 20 });
    const result = search.step(20);
    expect(result).toEqual({ status: 'solved', work: 25 });
    expect(search.step(1)).toBe(result);
    expect(search.stop()).toBe(result);
  });

  it('stays stopped', () => {
    const search = start(25);
    search.step(5);
    const result = search.stop();
    expect(result).toEqual({ status: 'unknown', reason: 'stopped', work: 5 });
    expect(search.step(100)).toBe(result);
  });

  it.each([
    [{}, { status: 'solved', work: 100 }],
    [{ maxWork: 100 }, { status: 'solved', work: 100 }],
    [{ maxWork: 99 }, { reason: 'work', work: 99 }],
    [{ maxWork: 0 }, { reason: 'work', work: 0 }],
    [{ maxMs: 25 }, { reason: 'time', work: 30 }],
    [
      { maxMs: 25, maxWork: 15 },
      { reason: 'work', work: 15 },
    ],
    [
      { maxMs: 20, maxWork: 90 },
      { reason: 'time', work: 20 },
    ],
  ])('ends within %o as %o', (budget, result) => {
    expect(finishSearch(start(100, budget))).toMatchObject(result);
  });

  it('does not count the time between steps', () => {
    const search = start(40, { maxMs: 50 });
    search.step(20);
    vi.advanceTimersByTime(60_000);
    expect(search.step(20)).toEqual({ status: 'solved', work: 40 });
  });

  it('reads no clock without maxMs', () => {
    const now = vi.spyOn(Date, 'now');
    finishSearch(start(100, { maxWork: 50 }));
    expect(now).not.toHaveBeenCalled();
  });

  it('gives the same result however the work is sliced', () => {
    fc.assert(
      fc.property(fc.nat(200), fc.nat(200), fc.array(fc.nat(50)), (needed, maxWork, slices) => {
        const search = start(needed, { maxWork });
        for (const slice of slices) search.step(slice);
        expect(finishSearch(search)).toEqual(finishSearch(start(needed, { maxWork })));
      }),
    );
  });

  it.each([-1, Number.NaN, '5', null])('refuses %o as a limit or a step', (value) => {
    const bad = value as number;
    const naming = (name: string) =>
      expect.objectContaining({ code: 'invalid-option', details: { name } });
    expect(() => start(1, { maxMs: bad })).toThrow(naming('maxMs'));
    expect(() => start(1, { maxWork: bad })).toThrow(naming('maxWork'));
    expect(() => start(1).step(bad)).toThrow(naming('work'));
  });
});
