// Where to go. A place is worth the suggestion that can be made there now, plus that of the best
// room to go on to, which counts for less with each turn that it takes to get there.
import { isRoom, roomAt } from '../game/board';
import type { ClueMove, ClueView, Place } from '../game/types';
import { distancesOn } from './distances';
import type { Mind } from './mind';

/** A token cannot suggest in the room that it is in until it has left and come back. */
const TURNS_TO_RETURN = 2;

/** `patience` to the power of `turns`, straight between whole turns: the same on every machine. */
function discount(patience: number, turns: number): number {
  if (turns === Number.POSITIVE_INFINITY) return 0;
  let factor = 1 - (turns % 1) * (1 - patience);
  for (let turn = 1; turn <= turns; turn++) factor *= patience;
  return factor;
}

/** The best of these ways to move, or to stay and suggest. */
export function chooseWay(view: ClueView, ways: readonly ClueMove[], mind: Mind): ClueMove {
  const values = mind.roomValues();
  const distances = distancesOn(view);
  const { rooms } = view.board;
  const here = view.tokens[view.turn]!;

  function prospect(turns: readonly number[]): number {
    return Math.max(
      ...values.map((value, room) =>
        value === 0 ? 0 : value * discount(mind.patience, turns[room] || TURNS_TO_RETURN),
      ),
    );
  }

  function worthOf(place: Place): number {
    const now = isRoom(place) ? values[rooms.findIndex(({ name }) => name === place.room)]! : 0;
    return now + prospect(distances.turnsFrom(place));
  }

  function worthOfRolling(): number {
    const steps = rooms.map((_, room) => distances.steps(here, room));
    const worths = rooms.map(({ name }) => worthOf({ room: name }));
    const outcomes = distances.rolls.map((roll) =>
      Math.max(
        prospect(distances.turnsByWayOf(steps.map((count) => Math.max(1, count - roll)))),
        ...worths.filter((_, room) => steps[room]! > 0 && steps[room]! <= roll),
      ),
    );
    return outcomes.reduce((sum, worth) => sum + worth) / outcomes.length;
  }

  const worths = ways.map((way) => {
    if (way.type === 'walk') return worthOf(way.to);
    if (way.type === 'passage') return worthOf({ room: roomAt(view.board, here)!.passage! });
    return way.type === 'roll' ? worthOfRolling() : worthOf(here);
  });
  return ways[worths.indexOf(Math.max(...worths))]!;
}
