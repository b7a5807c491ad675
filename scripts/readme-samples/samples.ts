import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type CodeBlock, readCodeBlocks, splitLines } from './code-blocks';
import { type Doc, root } from './find-docs';

/** Something wrong at a line of a doc. */
export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** A block with those that continue it. Blank lines keep its code at the same lines as in the doc. */
export interface Sample {
  readonly doc: string;
  readonly line: number;
  extension: 'ts' | 'tsx';
  /** The module to compile. An excerpt of a file has none. */
  compiled?: string;
  /** The module to run: the same, up to the first block that is compile-only. */
  run?: string;
  /** What is known to be wrong without a compiler. */
  readonly faults: Fault[];
}

const LANGUAGES = ['ts', 'tsx', 'typescript'];
const FILE = 'file=';

function wordFaults({ line, words, closed }: CodeBlock): Fault[] {
  const messages = words
    .filter((word) => word !== 'continued' && word !== 'compile-only' && !word.startsWith(FILE))
    .map((word) => `"${word}" is not one of continued, compile-only and file=path.`);
  if (!closed) messages.push('The block is never closed.');
  return messages.map((message) => ({ line, message }));
}

function excerptFaults({ line, lines }: CodeBlock, file: string): Fault[] {
  const path = join(root, file);
  if (!existsSync(path) || !statSync(path).isFile()) {
    return [{ line, message: `There is no file ${file}.` }];
  }
  if (lines.join('').trim() === '') return [{ line, message: `The block shows none of ${file}.` }];
  const source = splitLines(readFileSync(path, 'utf8'));
  const matched = source.reduce((longest, _, start) => {
    const differs = lines.findIndex((text, offset) => text !== source[start + offset]);
    return Math.max(longest, differs < 0 ? lines.length : differs);
  }, 0);
  if (matched === lines.length) return [];
  return [{ line: line + 1 + matched, message: `From here on, the block differs from ${file}.` }];
}

function append(sample: Sample, block: CodeBlock): void {
  const before = sample.compiled ?? '';
  const gap = '\n'.repeat(block.line + 1 - before.split('\n').length);
  const ranSoFar = sample.run === sample.compiled;
  sample.compiled = before + gap + block.lines.join('\n');
  if (block.language === 'tsx') sample.extension = 'tsx';
  if (block.words.includes('compile-only')) return;
  if (ranSoFar) sample.run = sample.compiled;
  else {
    const message = 'It continues a block that is not run, so mark it compile-only too.';
    sample.faults.push({ line: block.line, message });
  }
}

export function readSamples({ path, text }: Doc): Sample[] {
  const samples: Sample[] = [];
  for (const block of readCodeBlocks(text)) {
    const file = block.words.find((word) => word.startsWith(FILE))?.slice(FILE.length);
    if (file === undefined && !LANGUAGES.includes(block.language)) continue;

    const continued = file === undefined && block.words.includes('continued');
    let sample = samples.at(-1);
    if (!continued || sample?.compiled === undefined) {
      sample = { doc: path, line: block.line, extension: 'ts', faults: [] };
      samples.push(sample);
      if (continued) {
        sample.faults.push({ line: block.line, message: 'There is no sample to continue.' });
      }
    }
    sample.faults.push(...wordFaults(block));
    if (file === undefined) append(sample, block);
    else sample.faults.push(...excerptFaults(block, file));
  }
  return samples;
}
