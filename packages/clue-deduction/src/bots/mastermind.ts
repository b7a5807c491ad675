import type { Seed } from '@parlour/undo-log';
import { advise } from '../deduction/advice/advise';
import type { Advice } from '../deduction/advice/types';
import { deduce } from '../deduction/deduce';
import { ENVELOPE } from '../deduction/names';
import type { ClueView } from '../game/types';
import { type Mind, theoryOf } from './mind';
import { notebookMind } from './notebook-mind';

const SAMPLES = 300;
/** Far more than the classic deck needs. On a much larger one, the bot falls back on its notebook. */
export const BUDGET = { maxWork: 5_000_000 };

/** A bot that knows all that can be known, and asks what will tell it most. */
export function mastermind(view: ClueView, seed: Seed): Mind {
  const { evidence, hand } = view;
  const deduction = deduce(evidence, BUDGET);
  if (deduction.status !== 'consistent') return notebookMind(view, 1, seed);
  const { marks } = deduction;
  const answers = evidence.categories.map(({ cards }) =>
    cards.find((card) => marks[card]![ENVELOPE] === 'yes'),
  );

  // Cards that nobody can show are all alike, and one known to be in another hand only gets shown.
  const [suspects, weapons, rooms] = evidence.categories.map(({ cards }, category) => {
    const safe = cards.find((card) => hand.includes(card)) ?? answers[category];
    return cards.filter((card) => card === safe || !Object.values(marks[card]!).includes('yes'));
  });
  const rank = (offer: readonly string[]): readonly Advice[] =>
    advise(evidence, {
      player: view.player!,
      seed: `${seed} ${evidence.events.length}`,
      rooms: [...suspects!, ...weapons!, ...offer],
      silent: [],
      samples: SAMPLES,
      ...BUDGET,
    });

  return {
    solution: () => (answers.includes(undefined) ? undefined : theoryOf(answers as string[])),
    roomValues() {
      const names = view.board.rooms.map(({ name }) => name);
      const ranked = rank(names);
      if (ranked.length === 0) return notebookMind(view, 1, seed).roomValues();
      return names.map((name) => ranked.find(({ cards }) => cards[2] === name)!.bits);
    },
    suggestion(room) {
      const [best] = rank(room === undefined ? rooms! : [room]);
      return best ? theoryOf(best.cards) : notebookMind(view, 1, seed).suggestion(room);
    },
  };
}
