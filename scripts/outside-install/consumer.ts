import { deepStrictEqual, ok } from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project';
import { run } from './shell';

/** A user's project. */
export interface Consumer {
  readonly folder: string;
  /** What stands for `@parlour/` in its imports. */
  readonly scope: '@parlour/' | 'parlour/';
}

const tsc = join(root, 'node_modules/typescript/bin/tsc');

export function install({ folder }: Consumer, sources: readonly string[]): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "name": "my-game", "private": true }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...sources);
}

/** Compiles each program as ESM and as CJS, which also checks the declarations of both builds. */
export function compile({ folder, scope }: Consumer, programs: readonly string[]): void {
  const files = programs.flatMap((name) => {
    const program = `scripts/outside-install/programs/${name}.ts`;
    ok(existsSync(join(root, program)), `Write ${program}, a small program that uses ${name}.`);
    const code = readFileSync(join(root, program), 'utf8').replaceAll("'@parlour/", `'${scope}`);
    const copies = [`${name}.mts`, `${name}.cts`];
    for (const copy of copies) writeFileSync(join(folder, copy), code);
    return copies;
  });
  const compilerOptions = {
    strict: true,
    target: 'es2022',
    module: 'node16',
    skipDefaultLibCheck: true,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  run(folder, process.execPath, tsc);
}

/** Without this flag, newer Nodes would hide a missing CJS build by requiring the ESM one. */
const REAL_CJS = '--no-experimental-require-module';

export function play({ folder }: Consumer, program: string, format: 'ESM' | 'CJS'): void {
  run(folder, process.execPath, REAL_CJS, `${program}.${format === 'ESM' ? 'mjs' : 'cjs'}`);
}

export function compareExports({ folder, scope }: Consumer, entryPoint: string): void {
  const name = JSON.stringify(entryPoint.replace('@parlour/', scope));
  const list = (load: string): string[] => {
    const script = `${load}.then((all) => console.log(JSON.stringify(Object.keys(all).sort())))`;
    return JSON.parse(run(folder, process.execPath, REAL_CJS, '--eval', script));
  };
  const imported = list(`import(${name})`);
  ok(imported.length > 0, `${name} exports nothing.`);
  deepStrictEqual(list(`Promise.resolve(require(${name}))`), imported);
}
