import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { checkReport } from './report';

function builtPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-dice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'package.json'), '{ "name": "dice", "version": "1.0.0" }');
  return (declarations, options) => {
    writeFileSync(join(folder, 'dist/index.d.ts'), `${declarations}\nexport {};\n`);
    return checkReport({ folder, name: 'index' }, options).join('\n');
  };
}

const roll = 'export declare function roll(sides: number): number;';

it('fails without a report, and on a change until the report is updated', () => {
  const check = builtPackage();
  expect(check(roll)).toMatch(/missing/);
  expect(check(roll, { update: true })).toBe('');
  expect(check(roll)).toBe('');
  expect(check(roll.replace('sides: number', 'sides: string'))).toMatch(/^\+.*sides: string/m);
});

it('refuses a type that a signature names and the package does not export', () => {
  const hidden = 'interface Die { sides: number }\nexport declare function roll(die: Die): number;';
  expect(builtPackage()(hidden, { update: true })).toMatch(/"Die" needs to be exported/);
});
