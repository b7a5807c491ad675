import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';
import { bundle } from '../../bundle.mjs';

/** Bundles the command for one test file, for what needs a real worker or process. */
export async function bundleForTests(): Promise<{ command: URL; surveyWorker: URL }> {
  const cache = join(import.meta.dirname, '../../node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'bundle-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const command = await bundle(pathToFileURL(`${folder}/`));
  return { command, surveyWorker: new URL('survey-worker.js', command) };
}
