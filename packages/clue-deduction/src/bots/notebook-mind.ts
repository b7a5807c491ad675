import { createRandom, randomInt, type Seed } from '@parlour/undo-log';
import { readCase } from '../deduction/claims';
import { answerersOf } from '../deduction/seating';
import { NO, YES } from '../deduction/sheet';
import type { ClueView } from '../game/types';
import { keepNotebook } from './attention';
import { type Mind, theoryOf } from './mind';

const [SUSPECT, WEAPON, ROOM] = [0, 1, 2];
const PATIENCE = 0.6;

/** A bot that works from the quick notebook, and notices each deduction with some chance. */
export function notebookMind(view: ClueView, chance: number, seed: Seed): Mind {
  const known = readCase(view.evidence);
  const { cards, categories, categoryOf, envelope, holderIndex } = known.seating;
  const me = holderIndex.get(view.player)!;
  const sheet = keepNotebook(known, chance, seed);
  const answers = sheet.solution();
  const isOpen = (card: number): boolean =>
    sheet.holderOf(card) < 0 && sheet.at(card, envelope) !== NO;

  /** In a solved category, the cards that nobody else can show; otherwise those still open. */
  function worthNaming(category: number): number[] {
    const answer = answers[category];
    return categories[category]!.filter((card) =>
      answer === undefined ? isOpen(card) : card === answer || sheet.at(card, me) === YES,
    );
  }

  /** Open cards that a player may have shown, from the last player to answer who has any. */
  function unresolved(
    category: number,
    except?: number,
  ): { player: number; cards: number[] } | undefined {
    if (answers[category] !== undefined) return undefined;
    for (const player of answerersOf(known.seating, me).reverse()) {
      if (player === except) continue;
      const shown = sheet.sets
        .filter(({ holder }) => holder === player)
        .flatMap((set) =>
          set.cards.filter(
            (card) =>
              categoryOf[card] === category && isOpen(card) && sheet.at(card, player) !== NO,
          ),
        );
      if (shown.length > 0) return { player, cards: shown };
    }
    return undefined;
  }

  return {
    patience: PATIENCE,
    solution: () =>
      answers.includes(undefined) ? undefined : theoryOf(answers.map((card) => cards[card!]!)),
    roomValues() {
      const needed = worthNaming(ROOM);
      return categories[ROOM]!.map((room) => Number(needed.includes(room)));
    },
    suggestion(room) {
      let random = createRandom(seed, `suggestion ${known.claims.length}`);
      function pick(category: number, preferred: readonly number[] | undefined): string {
        const choices = preferred ?? worthNaming(category);
        const [index, next] = randomInt(random, 0, choices.length - 1);
        random = next;
        return cards[choices[index]!]!;
      }
      const lead = unresolved(SUSPECT);
      return {
        suspect: pick(SUSPECT, lead?.cards),
        weapon: pick(WEAPON, unresolved(WEAPON, lead?.player)?.cards),
        room: room ?? pick(ROOM, unresolved(ROOM)?.cards),
      };
    },
  };
}
