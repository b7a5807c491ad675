import { expose } from 'comlink';
import { afterEach, expect, it, vi } from 'vitest';
import { countingSearches } from '../testing/counting-searches';
import { createSearchHost } from './search-host';
import { createSearchWorker } from './search-worker';

const ENDLESS = [Number.POSITIVE_INFINITY];
const ports = [];

/** The far end of a real message channel stands in for the worker's thread. */
function connect() {
  const host = createSearchHost(countingSearches);
  const dropped = vi.spyOn(host, 'drop');
  const worker = createSearchWorker(() => {
    const { port1, port2 } = new MessageChannel();
    expose(host, port2);
    ports.push(port1);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
  return { worker, dropped };
}

afterEach(() => {
  for (const port of ports.splice(0)) port.close();
});

it('starts one worker, on first use, for searches and plain functions', async () => {
  const { worker } = connect();
  expect(ports).toHaveLength(0);
  expect(await worker.run('count', [1000]).result).toEqual({ status: 'counted', work: 1000 });
  expect(await worker.run('double', [21]).result).toBe(42);
  expect(ports).toHaveLength(1);
});

it('reports progress, and stops with the result so far', async () => {
  const seen = [];
  const run = connect().worker.run('count', ENDLESS, {
    onProgress: ({ work }) => seen.push(work) === 2 && run.stop(),
  });
  expect(await run.result).toEqual({ status: 'unknown', work: seen[1] });
  expect(seen[1]).toBeGreaterThan(seen[0]);
});

it('says nothing more of a cancelled search, and frees it', async () => {
  const { worker, dropped } = connect();
  const onProgress = vi.fn();
  const run = worker.run('count', ENDLESS, { onProgress });
  run.cancel();
  expect(await run.result).toBeUndefined();
  await vi.waitFor(() => expect(dropped).toHaveBeenCalled(), { timeout: 60_000 });
  expect(onProgress).not.toHaveBeenCalled();
});

it('answers a short search while an endless one runs', async () => {
  const { worker } = connect();
  const endless = worker.run('count', ENDLESS);
  expect(await worker.run('count', [5]).result).toMatchObject({ status: 'counted' });
  endless.stop();
  expect(await endless.result).toMatchObject({ status: 'unknown' });
});

it('keeps the code and the details of an error', async () => {
  const { result } = connect().worker.run('refuse', [7]);
  await expect(result).rejects.toMatchObject({ code: 'bad-line', details: { line: 7 } });
});

it('fails the searches of a worker that dies, and starts another', async () => {
  const { worker } = connect();
  const { result } = worker.run('count', ENDLESS);
  ports[0].dispatchEvent(new Event('error'));
  await expect(result).rejects.toMatchObject({ code: 'worker-failed' });
  expect(await worker.run('double', [1]).result).toBe(2);
});
