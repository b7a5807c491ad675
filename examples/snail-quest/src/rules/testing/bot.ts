import { searchStates } from '@parlour/grid-pathfinding';
import { canStep, distancesTo } from '../maze';
import { cellOf, DIRECTIONS } from '../motion';
import { snailQuest } from '../quest';
import { levelOf } from '../tick';
import type { QuestMove, QuestState, Tick } from '../types';

/** Plays a tick, and waits until the snail is on a cell again. */
function stride(from: QuestState, first: Tick): { move: QuestMove[]; state: QuestState } {
  const move: QuestMove[] = [first];
  let state = snailQuest.apply(from, first);
  while (state.phase === 'playing' && state.snail.progress > 0) {
    move.push({ type: 'tick' });
    state = snailQuest.apply(state, { type: 'tick' });
  }
  return { move, state };
}

function strides(state: QuestState): { move: QuestMove[]; state: QuestState }[] {
  return DIRECTIONS.filter((go) => canStep(levelOf(state), state.snail, go))
    .flatMap((go) => {
      const plain = stride(state, { type: 'tick', go });
      if (state.held === 0) return [plain];
      const armed = stride(state, { type: 'tick', go, throw: true });
      return armed.state.score > plain.state.score ? [armed, plain] : [plain];
    })
    .filter((next) => next.state.phase !== 'caught');
}

/** The moves that take every pearl of the present level without a touch, from its start. */
export function winLevel(ready: QuestState): QuestMove[] {
  const result = searchStates(
    {
      start: snailQuest.apply(ready, { type: 'start' }),
      neighbours: strides,
      isGoal: ({ phase }) => phase === 'cleared',
      key: ({ snail, pearls, held, squids }) =>
        JSON.stringify([cellOf(snail), pearls, held, squids.map(cellOf)]),
      // No lower bound: it only has to pull the search towards the pearls.
      estimate(state) {
        if (state.pearls.length === 0) return 0;
        const distances = distancesTo(levelOf(state), cellOf(state.snail));
        return 40 * state.pearls.length + 2 * Math.min(...state.pearls.map(distances));
      },
    },
    { maxWork: 20_000 },
  );
  if (result.status !== 'found') throw new Error(`The bot cannot win level ${ready.stage + 1}.`);
  return [{ type: 'start' }, ...result.moves.flat()];
}
