import { dirname, isAbsolute, join, posix } from 'node:path';

/**
 * Where to look for a file that another file names: at its path from that file's folder, and then
 * in the folder itself, since such paths are often those of someone else's machine.
 */
export function placesBeside(file: string, reference: string): string[] {
  const folder = file === '-' ? '.' : dirname(file);
  const path = reference.replaceAll('\\', '/');
  const places = [isAbsolute(path) ? path : join(folder, path), join(folder, posix.basename(path))];
  return places.map((place) => (place === '-' ? './-' : place));
}
