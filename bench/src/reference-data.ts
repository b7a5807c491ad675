import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that `PARLOUR_DATA` names, if it is there. */
export function dataFolder(): string | undefined {
  const named = process.env.PARLOUR_DATA;
  const folder = named && resolve(fileURLToPath(new URL('../../', import.meta.url)), named);
  return folder && existsSync(folder) ? folder : undefined;
}

/** The path of a file of reference data, given as in `cards/pysolfc-deals.json`. */
export function dataPath(file: string): string {
  const folder = dataFolder();
  if (!folder) throw new Error(`Set PARLOUR_DATA to the folder that holds ${file}.`);
  return resolve(folder, file);
}

export function readData(file: string): string {
  return readFileSync(dataPath(file), 'utf8');
}

export function readJsonData<T>(file: string): T {
  return JSON.parse(readData(file));
}
