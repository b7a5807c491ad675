export interface Tasks<Result> {
  readonly count: number;
  /** How many may be under way at once. */
  readonly width: number;
  /** How many may be started beyond the first whose result is not yet taken. It bounds the memory. */
  readonly lead: number;
  readonly signal: AbortSignal;
  start(index: number): Promise<Result>;
}

/**
 * Runs tasks side by side, and yields their results in order. On abort it ends at the first gap:
 * the results beyond that are those of the quick tasks alone, which would be no fair sample.
 */
export async function* inOrder<Result>(tasks: Tasks<Result>): AsyncGenerator<Result> {
  const { count, width, lead, signal } = tasks;
  const finished = new Map<number, Result>();
  let [started, running, taken] = [0, 0, 0];
  let failure: { readonly error: unknown } | undefined;
  let ended = false;
  let wake = (): void => {};
  const onAbort = (): void => wake();

  async function runTask(index: number): Promise<void> {
    try {
      finished.set(index, await tasks.start(index));
    } catch (error) {
      failure ??= { error };
    }
    running--;
    fill();
    wake();
  }

  function fill(): void {
    while (
      !ended &&
      !failure &&
      !signal.aborted &&
      running < width &&
      started < Math.min(count, taken + lead)
    ) {
      running++;
      void runTask(started++);
    }
  }

  signal.addEventListener('abort', onAbort);
  try {
    while (taken < count) {
      fill();
      if (finished.has(taken)) {
        const result = finished.get(taken)!;
        finished.delete(taken++);
        yield result;
      } else if (signal.aborted) return;
      else if (failure) throw failure.error;
      else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    ended = true;
    signal.removeEventListener('abort', onAbort);
  }
}
