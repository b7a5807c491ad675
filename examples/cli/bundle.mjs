import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, stop } from 'esbuild';

/**
 * Bundles the command and its worker, with the packages' sources, and returns the command's URL.
 * @param {URL} folder A folder within the clone, so that the dependencies are found from it.
 * @returns {Promise<URL>}
 */
export async function bundle(folder) {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('./', import.meta.url)),
    entryPoints: ['src/parlour.ts', 'src/survey-worker.ts'],
    outdir: fileURLToPath(folder),
    external: ['commander', 'piscina'],
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'es2022',
    write: false,
  });
  await stop();
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) {
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    // Both sides of a pipe do this at once, and neither may meet half a file.
    writeFileSync(`${path}.${process.pid}`, text);
    renameSync(`${path}.${process.pid}`, path);
  }
  return new URL('parlour.js', folder);
}
