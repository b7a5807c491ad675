import { toProblem } from '../problem';
import { isRunning, type Reply, type Searches, type SearchHost, type Stepwise } from './protocol';

const SLICE_MS = 50;
/** A unit of work may take a microsecond or a second, so steps are sized to take about this long. */
const STEP_MS = 8;
const MOST_WORK = 2 ** 24;

interface Job {
  readonly search: Stepwise;
  workPerStep: number;
}

function isStepwise(value: unknown): value is Stepwise {
  const { step, stop } = Object(value);
  return typeof step === 'function' && typeof stop === 'function';
}

function runSlice(job: Job): Reply {
  const end = performance.now() + SLICE_MS;
  for (;;) {
    const before = performance.now();
    const value = job.search.step(job.workPerStep);
    if (!isRunning(value)) return { type: 'result', value };
    const after = performance.now();
    const resized = after - before < STEP_MS ? job.workPerStep * 2 : job.workPerStep / 2;
    job.workPerStep = Math.min(MOST_WORK, Math.ceil(resized));
    if (after >= end) return { type: 'progress', value };
  }
}

export function createSearchHost(searches: Searches): SearchHost {
  const jobs = new Map<number, Job>();

  async function answer(id: number, work: () => Reply | Promise<Reply>): Promise<Reply> {
    let reply: Reply;
    try {
      reply = await work();
    } catch (error) {
      reply = { type: 'failure', problem: toProblem(error) };
    }
    if (reply.type !== 'progress') jobs.delete(id);
    return reply;
  }

  return {
    start: (id, name, args) =>
      answer(id, async () => {
        const value = await searches[name]!(...(args as never[]));
        if (!isStepwise(value)) return { type: 'result', value };
        const job = { search: value, workPerStep: 1 };
        jobs.set(id, job);
        return runSlice(job);
      }),
    advance: (id) => answer(id, () => runSlice(jobs.get(id)!)),
    stop: (id) => answer(id, () => ({ type: 'result', value: jobs.get(id)!.search.stop() })),
    drop: (id) => void jobs.delete(id),
  };
}
