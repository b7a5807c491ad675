import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from './compile';
import { root } from './find-docs';
import { runSample } from './run';
import type { Sample } from './samples';

export interface Checker {
  /** What is wrong with a sample, each as `file:line: message`. */
  check(sample: Sample): Promise<string[]>;
  dispose(): void;
}

const generated = fileURLToPath(new URL('generated/', import.meta.url));

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, 'junction');
}

/**
 * Makes a folder from which a sample can import the package that its doc describes, that
 * package's dependencies, and, since it lies below scripts/, the libraries in scripts/package.json.
 */
function makeFolder(parent: string, doc: string): string {
  const folder = join(parent, 'samples');
  mkdirSync(folder, { recursive: true });
  const home = join(root, dirname(doc));
  if (dirname(doc) === '.' || !existsSync(join(home, 'package.json'))) return folder;
  const { name }: { name: string } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  link(home, join(folder, 'node_modules', name));
  if (existsSync(join(home, 'node_modules'))) {
    link(join(home, 'node_modules'), join(parent, 'node_modules'));
  }
  return folder;
}

/** Writes the samples to a folder of this run's own, and compiles them as one program. */
export function createChecker(samples: readonly Sample[]): Checker {
  mkdirSync(generated, { recursive: true });
  const scratch = mkdtempSync(join(generated, 'run-'));
  const folders = new Map<string, string>();
  const files = new Map<Sample, string>();
  for (const sample of samples) {
    if (sample.compiled === undefined) continue;
    const folder =
      folders.get(sample.doc) ?? makeFolder(join(scratch, String(folders.size)), sample.doc);
    const file = join(folder, `line-${sample.line}.${sample.extension}`);
    writeFileSync(file, sample.compiled);
    folders.set(sample.doc, folder);
    files.set(sample, file);
  }
  const compileErrors = compile([...files.values()]);

  return {
    async check(sample) {
      const file = files.get(sample);
      const faults = [...sample.faults, ...(file ? compileErrors(file) : [])];
      if (faults.length === 0 && file && sample.run !== undefined) {
        faults.push(...(await runSample(sample.run, file, sample.line)));
      }
      return faults.map(({ line, message }) => `${sample.doc}:${line}: ${message}`);
    },
    dispose() {
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
