import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const tsconfig: { compilerOptions: { paths: Record<string, [string]> } } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', root), 'utf8'),
);

/** Each package's entry point as source, so that tests and apps need no build first. */
export const sourceAliases: readonly { name: string; file: string }[] = Object.entries(
  tsconfig.compilerOptions.paths,
).map(([name, [path]]) => ({ name, file: fileURLToPath(new URL(path, root)) }));

/** The same, in the form of Vite's `resolve.alias`. */
export const viteAliases: { find: RegExp; replacement: string }[] = sourceAliases.map(
  ({ name, file }) => ({ find: new RegExp(`^${name}$`), replacement: file }),
);
