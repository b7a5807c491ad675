import assert from 'node:assert/strict';
import {
  classicBoard,
  createNotebook,
  deduce,
  explain,
  formatLog,
  parseLog,
} from '@parlour/clue-deduction';
import { readData } from '../reference-data';
import type { Check } from '../suites';
import { type Position, readPositions } from './positions';

const only = (position: Position, events: readonly number[]): Position => ({
  ...position,
  events: events.map((index) => position.events[index]!),
});

function checkContradiction(position: Position, at: number): void {
  const result = deduce(position);
  assert.ok(result.status === 'contradiction' && !result.reason);
  assert.equal(result.at, at);
  assert.equal(result.conflict.at(-1), at);
  assert.equal(deduce(only(position, result.conflict)).status, 'contradiction');
  for (const index of result.conflict.keys()) {
    assert.equal(deduce(only(position, result.conflict.toSpliced(index, 1))).status, 'consistent');
  }
}

function checkCounts(
  position: Position,
  deals: string,
  counts: Record<string, Record<string, string>>,
): void {
  const result = deduce(position);
  assert.ok(result.status === 'consistent', result.status);
  if (Number.isSafeInteger(Number(deals))) assert.equal(result.deals, Number(deals));
  else assert.ok(Math.abs(result.deals / Number(deals) - 1) < 1e-12);
  const notebook = createNotebook(position);
  for (const [card, row] of Object.entries(counts)) {
    for (const [holder, count] of Object.entries(row)) {
      const where = `${card}, ${holder}`;
      const mark = count === '0' ? 'no' : count === deals ? 'yes' : 'unknown';
      assert.equal(result.marks[card]![holder], mark, where);
      assert.ok(
        Math.abs(result.probabilities[card]![holder]! - Number(count) / Number(deals)) < 1e-12,
        where,
      );
      const quick = notebook.marks[card]![holder];
      if (quick === mark) continue;
      assert.equal(quick, 'unknown', where);
      const why = explain(position, { card, holder });
      assert.ok(why.status === 'certain' && why.mark === mark, where);
    }
  }
}

function checkPosition(position: Position): void {
  const { expect } = position;
  if ('contradictionAt' in expect) checkContradiction(position, expect.contradictionAt);
  else checkCounts(position, expect.deals, expect.counts);
  assert.deepEqual(parseLog(formatLog(position)).events, position.events);
}

function checkBoard(): void {
  const text = readData('clue/classic-board.txt').replace(/^;.*\n/gm, '');
  const [, grid, doors, starts, passages] = text
    .split(/^\[\w+\]\n/m)
    .map((part) => part.trim().split('\n'));
  const theirs = 'shlydicbk';
  const symbolFor = (letter: string): string =>
    classicBoard.rooms[theirs.indexOf(letter.toLowerCase())]!.symbol;
  assert.deepEqual(
    classicBoard.rows.map((row) => row.replaceAll(' ', '#')),
    grid!.map((row) => row.replace(/[a-z]/gi, symbolFor).replace(/\d/g, '.')),
  );
  const ourDoors = classicBoard.rooms.flatMap((room) =>
    room.doors.map(({ inside, outside }) =>
      [room.name.replace(' ', ''), inside.x, inside.y, outside.x, outside.y].join(' '),
    ),
  );
  assert.deepEqual(ourDoors.sort(), doors!.map((door) => door.replace(/ [NESW] /, ' ')).sort());
  assert.deepEqual(
    classicBoard.suspects.map(({ name, start }, i) => `${i + 1} ${name} ${start.x} ${start.y}`),
    starts,
  );
  assert.deepEqual(
    classicBoard.rooms
      .flatMap(({ name, passage }) => (passage ? [`${name} ${passage}`] : []))
      .sort(),
    passages!.flatMap((pair) => [pair, pair.split(' ').reverse().join(' ')]).sort(),
  );
}

export function* checks(): Iterable<Check> {
  for (const position of readPositions())
    yield { name: position.id, run: () => checkPosition(position) };
  yield { name: 'the classic board', run: checkBoard };
}
