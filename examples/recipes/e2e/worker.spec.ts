import { expect } from 'example-shell/testing';
import { test } from './serve-pages';

/** Runs `script` in the page, and waits until the one worker that it starts has gone. */
async function withWorker(page, script) {
  const closed = new Promise((done) => page.on('worker', (worker) => worker.on('close', done)));
  const result = await page.evaluate(script);
  await closed;
  return result;
}

test.beforeEach(({ page }) => page.goto('worker.html'));

test('reports progress, then a win that can be played', async ({ page }) => {
  const { progress, work, outcome } = await withWorker(page, async () => {
    const { spider, solveInWorker } = window;
    const state = spider.setup({ deal: 1 });
    const progress = [];
    const { work, moves } = await solveInWorker(
      { rules: spider.rules, state },
      { onProgress: (done) => progress.push(done) },
    );
    return { progress, work, outcome: spider.outcome(moves.reduce(spider.apply, state)) };
  });
  expect(outcome.status).toBe('won');
  expect(progress[0]).toBeGreaterThan(0);
  expect(progress.at(-1)).toBeLessThanOrEqual(work);
});

test('ends the worker when it is cancelled', async ({ page }) => {
  const result = await withWorker(page, async () => {
    const { spider, solveInWorker } = window;
    const cancel = new AbortController();
    let reports = 0;
    const onProgress = () => ++reports === 2 && cancel.abort();
    const error = await solveInWorker(
      { rules: spider.rules, state: spider.setup({ deal: 2 }) },
      { signal: cancel.signal, onProgress },
    ).catch((thrown) => thrown);
    return { name: error.name, reports };
  });
  expect(result).toEqual({ name: 'AbortError', reports: 2 });
});

test('does not start if it is cancelled already', async ({ page }) => {
  const name = await page.evaluate(() =>
    window.solveInWorker({}, { signal: AbortSignal.abort() }).catch((error) => error.name),
  );
  expect(name).toBe('AbortError');
});

test('gives up when its time is spent', async ({ page }) => {
  const result = await page.evaluate(() => {
    const { spider, solveInWorker } = window;
    return solveInWorker({ rules: spider.rules, state: spider.setup({ deal: 2 }), maxMs: 0 });
  });
  expect(result).toMatchObject({ status: 'unknown', reason: 'time' });
});

test('rejects with the message of an error in the worker', async ({ page }) => {
  const message = await page.evaluate(() => {
    const { spider, solveInWorker } = window;
    const job = { rules: spider.rules, state: spider.setup({ deal: 1 }), maxMs: -1 };
    return solveInWorker(job).catch((error) => error.message);
  });
  expect(message).toContain('maxMs must be 0 or more');
});
