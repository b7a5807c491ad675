import { writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { vi } from 'vitest';
import { instrument, PROBE, type Probe } from './instrument';
import { matches } from './matches';
import type { Fault } from './samples';

function show(value: unknown): string {
  return inspect(value, { depth: 4, breakLength: 100 });
}

/** Runs `code` as a module beside `file`. Vitest imports it, so the packages need no build. */
export async function runSample(code: string, file: string, firstLine: number): Promise<Fault[]> {
  const { javascript, claims, faults: malformed } = instrument(code, file);
  const faults = [...malformed];
  const unreached = new Set(claims);
  let current = firstLine;
  const probe: Probe = {
    at(line) {
      current = line;
    },
    claim(line, actual, claimed) {
      unreached.delete(line);
      if (matches(actual, claimed)) return;
      faults.push({ line, message: `The doc says ${show(claimed)}, but it is ${show(actual)}.` });
    },
  };

  const module = `${file}.js`;
  writeFileSync(module, javascript);
  vi.stubGlobal(PROBE, probe);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await import(/* @vite-ignore */ module);
    for (const line of unreached) faults.push({ line, message: 'This line never ran.' });
  } catch (error) {
    faults.push({ line: current, message: `It threw ${String(error)}` });
  } finally {
    log.mockRestore();
  }
  return faults;
}
