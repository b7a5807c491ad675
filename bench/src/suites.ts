import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** One case of a conformance run. It fails by throwing. */
export interface Check {
  readonly name: string;
  run(): void;
}

/** A suite is a folder here with a `bench.ts`, a `conformance.ts` or both. */
export function findSuites(
  kind: 'bench' | 'conformance',
  wanted: string | undefined,
): { name: string; url: URL; file: string }[] {
  const all = readdirSync(new URL('./', import.meta.url))
    .map((name) => {
      const url = new URL(`${name}/${kind}.ts`, import.meta.url);
      return { name, url, file: fileURLToPath(url) };
    })
    .filter(({ file }) => existsSync(file));
  if (wanted === undefined) return all;
  const chosen = all.filter(({ name }) => name === wanted);
  if (chosen.length > 0) return chosen;
  console.error(`No suite is called ${wanted}. Choose from: ${all.map((s) => s.name).join(', ')}.`);
  return process.exit(2);
}
