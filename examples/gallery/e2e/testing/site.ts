import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The built site. */
export const SITE: string = fileURLToPath(new URL('../../dist/', import.meta.url));

/** The paths of all the files in a folder, with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => path.replaceAll('\\', '/'));
}

/** The files that a player's browser keeps: all but the worker and the pages of single exports. */
export function playerFiles(folder: string): string[] {
  const spared = /^sw\.js$|^api\/(functions|interfaces|types|variables)\//;
  return filesIn(folder)
    .filter((file) => !spared.test(file))
    .sort();
}
