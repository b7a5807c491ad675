import { codedError } from '@parlour/undo-log';
import { type Remote, wrap } from 'comlink';
import type { ProgressOf, Reply, ResultOf, Searches, SearchHost } from './protocol';

/** One search under way in a worker. */
export interface SearchRun<Result> {
  /** `undefined` if the search was cancelled. Rejects with the error that the search threw. */
  readonly result: Promise<Result | undefined>;
  /** Ends the search with the best result that it has. */
  stop(): void;
  /** Drops the search. Nothing more is heard of it. */
  cancel(): void;
}

/** The page's side of a worker that calls `exposeSearches`. */
export interface SearchWorker<Offered extends Searches> {
  run<Name extends keyof Offered & string>(
    name: Name,
    args: Parameters<Offered[Name]>,
    options?: { onProgress?(progress: ProgressOf<Offered[Name]>): void },
  ): SearchRun<ResultOf<Offered[Name]>>;
}

interface Connection {
  readonly host: Remote<SearchHost>;
  /** How to fail each search under way, should the worker die. */
  readonly failures: Set<(error: Error) => void>;
}

/** Starts the worker on first use, and again after it has failed. */
export function createSearchWorker<Offered extends Searches>(
  spawn: () => Worker,
): SearchWorker<Offered> {
  let connection: Connection | undefined;
  let lastId = 0;

  function connect(): Connection {
    const worker = spawn();
    const opened: Connection = { host: wrap<SearchHost>(worker), failures: new Set() };
    worker.addEventListener('error', (event) => {
      worker.terminate();
      if (connection === opened) connection = undefined;
      const error = codedError('worker-failed', event.message || 'The worker did not load.');
      for (const fail of opened.failures) fail(error);
    });
    return opened;
  }

  return {
    run(name, args, { onProgress } = {}) {
      type Start = Offered[typeof name];
      const id = ++lastId;
      let wish: 'advance' | 'stop' | 'cancel' = 'advance';
      let settle: (result: ResultOf<Start> | undefined) => void;
      let fail: (error: unknown) => void;
      const result = new Promise<ResultOf<Start> | undefined>((resolve, reject) => {
        settle = resolve;
        fail = reject;
      });

      async function drive(): Promise<void> {
        connection ??= connect();
        const { host, failures } = connection;
        failures.add(fail);
        try {
          let reply: Reply = await host.start(id, name, args);
          while (reply.type === 'progress') {
            if (wish === 'advance') onProgress?.(reply.value as ProgressOf<Start>);
            if (wish === 'cancel') return;
            reply = await host[wish](id);
          }
          if (reply.type === 'result') settle(reply.value as ResultOf<Start>);
          else fail(codedError(reply.problem.code, reply.problem.message, reply.problem.details));
        } finally {
          failures.delete(fail);
          void host.drop(id);
        }
      }

      drive().catch((error) => fail(error));
      return {
        result,
        stop() {
          if (wish === 'advance') wish = 'stop';
        },
        cancel() {
          wish = 'cancel';
          settle(undefined);
        },
      };
    },
  };
}
