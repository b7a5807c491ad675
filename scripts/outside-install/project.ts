import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './shell';

export const root: string = fileURLToPath(new URL('../../', import.meta.url));

interface Manifest {
  readonly name: string;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly bin?: Readonly<Record<string, string>>;
}

/** A folder of packages/. */
export interface Package {
  readonly folder: string;
  /** What can be imported from it, such as `@parlour/grid-pathfinding/tiled`. */
  readonly entryPoints: readonly string[];
}

function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
}

export function findPackages(): Package[] {
  return readdirSync(join(root, 'packages'))
    .filter((folder) => existsSync(join(root, 'packages', folder, 'package.json')))
    .map((folder) => {
      const { name, exports } = readManifest(join('packages', folder));
      const subpaths = Object.keys(exports).filter((subpath) => !subpath.endsWith('.json'));
      return { folder, entryPoints: subpaths.map((subpath) => posix.join(name, subpath)) };
    });
}

/** The commands that come with the umbrella. */
export function findCommands(): string[] {
  return Object.keys(readManifest('.').bin ?? {});
}

/** Makes a repository of the files as they are now, so that the check can run before a commit. */
export function copyProject(copy: string): void {
  mkdirSync(copy);
  const listed = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  }
  const settings = ['user.name=check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '--all');
  run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
}

/** Packs a package into `destination`. Its build is then removed, so that no sibling can lean on it. */
export function pack(copy: string, { folder }: Package, destination: string): void {
  const home = join(copy, 'packages', folder);
  run(home, 'npm', 'pack', '--pack-destination', destination);
  rmSync(join(home, 'dist'), { recursive: true });
}
