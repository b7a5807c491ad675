import { expect, it } from 'vitest';
import { createCommandLog } from '..';
import { codeOf } from '../testing/typing';

function setUp() {
  const scene = [];
  const failing = new Set();
  const fail = (what) => {
    if (failing.has(what)) throw new Error(what);
  };
  const add = (item) => ({
    label: `Add ${item}`,
    do: () => [fail(`do ${item}`), scene.push(item)],
    undo: () => [fail(`undo ${item}`), scene.pop()],
  });
  return { scene, failing, add, log: createCommandLog() };
}

it('records a command that is already done without doing it again', () => {
  const { scene, add, log } = setUp();
  scene.push('a');
  log.record(add('a'));
  expect([scene, log.undoLabel]).toEqual([['a'], 'Add a']);
  log.undo();
  expect(scene).toEqual([]);
});

it.each(['undo b', 'do d'])('puts the scene back when a visit fails at "%s"', (failure) => {
  const { scene, failing, add, log } = setUp();
  for (const item of 'ad') log.execute(add(item));
  log.seek(0);
  for (const item of 'bc') log.execute(add(item));
  failing.add(failure);
  expect(() => log.visit(0)).toThrow(failure);
  expect([scene, log.position, log.undoLabel]).toEqual([['b', 'c'], 2, 'Add c']);
  failing.clear();
  log.visit(0);
  expect(scene).toEqual(['a', 'd']);
});

it('undoes the commands of a group when one of them throws', () => {
  const { scene, failing, add, log } = setUp();
  failing.add('do c');
  expect(() => log.group(() => [...'abc'].map((item) => log.execute(add(item))))).toThrow('do c');
  expect([scene, log.length, log.grouping]).toEqual([[], 0, false]);
});

it('closes a cancelled group even if an undo throws', () => {
  const { failing, add, log } = setUp();
  log.begin();
  log.execute(add('a'));
  failing.add('undo a');
  expect(log.cancel).toThrow('undo a');
  expect(log).toMatchObject({ grouping: false, length: 0 });
});

it('refuses what is not a command, and a command that calls the log', () => {
  const { log } = setUp();
  expect(codeOf(() => log.execute({ do() {} }))).toBe('invalid-command');
  log.record({ do() {}, undo: () => log.clear() });
  expect([codeOf(log.undo), log.position]).toEqual(['busy', 1]);
});
