import type { Seed } from '@parlour/undo-log';
import { advise } from '../deduction/advice/advise';
import type { Advice } from '../deduction/advice/types';
import { deduce } from '../deduction/deduce';
import { ENVELOPE } from '../deduction/names';
import type { Consistent, DeduceResult } from '../deduction/types';
import type { ClueView } from '../game/types';
import { type Mind, theoryOf } from './mind';
import { notebookMind } from './notebook-mind';
import { type Plan, weighTactics } from './tactics';

const SAMPLES = 200;
/** Low, since almost any room tells it something, and a suggestion may fetch it off its way. */
const PATIENCE = 0.45;
/** Far more than the classic deck needs. On a much larger one, the bot falls back on its notebook. */
const BUDGET = { maxWork: 5_000_000 };

/** A turn takes several moves on the same evidence, so the last thoughts are kept to save time. */
let last: { key: string; deduction: DeduceResult; ranked?: readonly Advice[] } | undefined;

/** Cards that nobody can show are all alike, and one known to be in another hand only gets shown. */
function cardsWorthNaming(view: ClueView, { marks }: Consistent): string[] {
  return view.evidence.categories.flatMap(({ name, cards }) => {
    if (name === 'room' && !view.rules.anyRoom) return cards;
    const safe =
      cards.find((card) => view.hand.includes(card)) ??
      cards.find((card) => marks[card]![ENVELOPE] === 'yes');
    return cards.filter((card) => card === safe || !Object.values(marks[card]!).includes('yes'));
  });
}

/** A bot that knows all that can be known, and asks what will tell it most. */
export function mastermind(view: ClueView, seed: Seed): Mind {
  const { evidence } = view;
  const key = JSON.stringify([seed, view.player, view.rules.anyRoom, evidence]);
  if (last?.key !== key) last = { key, deduction: deduce(evidence, BUDGET) };
  const thoughts = last;
  const { deduction } = thoughts;
  if (deduction.status !== 'consistent') return notebookMind(view, 1, seed);
  const { marks } = deduction;
  const answers = evidence.categories.map(({ cards }) =>
    cards.find((card) => marks[card]![ENVELOPE] === 'yes'),
  );

  let plans: readonly Plan[] | undefined;
  const bestIn = (room: string | undefined): Plan | undefined => {
    thoughts.ranked ??= advise(evidence, {
      ...BUDGET,
      player: view.player!,
      seed: `${seed} ${evidence.events.length}`,
      rooms: cardsWorthNaming(view, deduction),
      silent: [],
      samples: SAMPLES,
    });
    plans ??= weighTactics(thoughts.ranked, view, deduction);
    return plans.find(({ theory }) => room === undefined || theory.room === room);
  };

  return {
    patience: PATIENCE,
    solution: () => (answers.includes(undefined) ? undefined : theoryOf(answers as string[])),
    roomValues() {
      if (!bestIn(undefined)) return notebookMind(view, 1, seed).roomValues();
      return view.board.rooms.map(({ name }) => bestIn(name)!.worth);
    },
    suggestion: (room) => bestIn(room)?.theory ?? notebookMind(view, 1, seed).suggestion(room),
  };
}
