/** Milliseconds that `body` takes. */
export function timeMs(body: () => void): number {
  const started = performance.now();
  body();
  return performance.now() - started;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Bytes in use after a full collection, typed arrays included. */
export function liveBytes(): number {
  if (!globalThis.gc)
    throw new Error('Run this through `npm run bench`, which exposes the collector.');
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Three significant digits, or the whole number with separators. */
export function figure(value: number): string {
  const digits =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits);
}

export function verdict(met: boolean): string {
  return met ? 'met' : 'MISSED';
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const body = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)),
  );
  for (const row of [header, header.map(() => '---'), ...body])
    console.log(`| ${row.join(' | ')} |`);
  console.log();
}
