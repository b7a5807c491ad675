// What the built packages add to a page. Sizes do not depend on the machine, so `npm test` runs
// this too, and fails if one is over its budget.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { printTable, verdict } from '../measure';
import { budgets } from './budgets';

function bundle(entryPoint: string, names: string): Uint8Array {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export ${names} from '@parlour/${entryPoint}';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    // With no tsconfig, the names lead to what was built and not to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0]!.contents;
}

const rows = budgets.map(([entryPoint, names, budget]) => {
  const code = bundle(entryPoint, names);
  const gzipped = gzipSync(code).length / 1000;
  if (gzipped > budget) process.exitCode = 1;
  const met = verdict(gzipped <= budget);
  return [entryPoint, `\`${names}\``, code.length / 1000, gzipped, String(budget), met];
});

printTable(['Package', 'Import', 'Minified, kB', 'Gzipped, kB', 'Budget', ''], rows);
