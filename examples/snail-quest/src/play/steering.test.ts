import { expect, it } from 'vitest';
import { snailQuest } from '../rules/quest';
import { started } from '../rules/testing/scenes';
import { Steering } from './steering';

/** A corridor with one side turning, at x = 3. */
function atTheControls() {
  const steering = new Steering();
  let state = started('S*......1\n111.11111\n111.1\n111..o');
  return {
    steering,
    tap(direction) {
      steering.press(direction);
      steering.release(direction);
    },
    run(ticks) {
      for (let done = 0; done < ticks; done++)
        state = snailQuest.apply(state, steering.next(state));
      return state;
    },
  };
}

it('moves one cell for a tap, however short, and buffers one more', () => {
  const { tap, run } = atTheControls();
  tap('right');
  expect(run(30).snail).toMatchObject({ x: 1, progress: 0 });
  tap('right');
  run(2);
  tap('right');
  expect(run(30).snail).toMatchObject({ x: 3, progress: 0 });
});

it('keeps going while a key is held, and ends on a cell', () => {
  const { steering, run } = atTheControls();
  steering.press('right');
  run(16);
  steering.release('right');
  expect(run(30).snail).toMatchObject({ x: 3, progress: 0 });
});

it.each([
  ['a cell early', 10],
  ['in time', 17],
  ['just too late', 23],
])('takes a turn that is pressed %s', (_, ticks) => {
  const { steering, tap, run } = atTheControls();
  steering.press('right');
  run(ticks);
  steering.release('right');
  tap('down');
  expect(run(40).snail).toMatchObject({ x: 3, y: 1, progress: 0 });
});

it('forgets a tap at a wall, and only turns to face it', () => {
  const { tap, run } = atTheControls();
  tap('down');
  expect(run(30).snail).toEqual({ x: 0, y: 0, facing: 'down', progress: 0 });
});

it('runs on after a swipe, and keeps the next swipe for its opening', () => {
  const { steering, run } = atTheControls();
  steering.swipe('right');
  run(1);
  steering.swipe('down');
  expect(run(120).snail).toMatchObject({ x: 3, y: 9, progress: 0 });
});

it('walks to a cell, and stops there', () => {
  const { steering, run } = atTheControls();
  steering.walkTo({ x: 4, y: 3 });
  expect(run(90).snail).toMatchObject({ x: 4, y: 3, progress: 0 });
  expect(steering.target).toBeUndefined();
});

it('throws round the corner when the turn was pressed first', () => {
  const { steering, tap, run } = atTheControls();
  steering.press('right');
  run(17);
  steering.release('right');
  tap('down');
  steering.throwStarfish();
  expect(run(30).starfish).toEqual([{ x: 3, y: 3 }]);
});
