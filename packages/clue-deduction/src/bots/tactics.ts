// What a player in a race adds to the bare information in a suggestion, in bits. It steers only
// what a bot asks: an accusation still rests on certain facts alone.
import type { Advice } from '../deduction/advice/types';
import { ENVELOPE } from '../deduction/names';
import type { Consistent } from '../deduction/types';
import { samePlace } from '../game/routes';
import type { ClueView, Theory } from '../game/types';
import { theoryOf } from './mind';

/** How likely a player is to name a card that they hold, against one that they do not. */
const BLUFF = 0.3;
/** For naming the room of the crime. Rooms are slow to reach, and mostly solved last. */
const RIGHT_ROOM = 4;
/** For a suggestion that solves the case while there is still time to accuse. */
const JACKPOT = 5;
/** Against bringing a rival to the room, where they may suggest without travelling. */
const FREE_RIDE = 0.25;
/** That never costs more than this share of the information, so the bot keeps asking. */
const MOST_FORGONE = 0.75;

/** A suggestion, and what it is worth to the bot. */
export interface Plan {
  readonly theory: Theory;
  readonly worth: number;
}

/** For the cards of unsolved categories: the chance of the envelope, if players seldom name their own. */
function listSuspicions(
  { evidence, player: me }: ClueView,
  { probabilities, marks }: Consistent,
): Map<string, number> {
  const asked = evidence.events.filter((event) => event.type === 'suggestion');
  const suspicions = new Map<string, number>();
  for (const { cards } of evidence.categories) {
    if (cards.some((card) => marks[card]![ENVELOPE] === 'yes')) continue;
    const weights = cards.map((card) => {
      const chances = probabilities[card]!;
      const namers = new Set(
        asked
          .filter((event) => event.player !== me && event.cards.includes(card))
          .map(({ player }) => player),
      );
      const doubted = [...namers].reduce((sum, name) => sum + chances[name]!, 0);
      return chances[ENVELOPE]! / (1 - (1 - BLUFF) * doubted);
    });
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [i, card] of cards.entries()) suspicions.set(card, weights[i]! / total);
  }
  return suspicions;
}

function givesFreeRide(
  { players, player, out, brought, tokens }: ClueView,
  { suspect, room }: Theory,
): boolean {
  const isRival = suspect !== player && players.includes(suspect) && !out.includes(suspect);
  return isRival && !brought.includes(suspect) && !samePlace(tokens[suspect]!, { room });
}

/** The suggestions, best first. */
export function weighTactics(
  advice: readonly Advice[],
  view: ClueView,
  deduction: Consistent,
): Plan[] {
  const suspicions = listSuspicions(view, deduction);
  const isSafe = (card: string): boolean =>
    view.hand.includes(card) || deduction.marks[card]![ENVELOPE] === 'yes';
  return advice
    .map(({ cards, bits }) => {
      const theory = theoryOf(cards);
      const solves = cards.reduce(
        (chance, card) => chance * (suspicions.get(card) ?? Number(isSafe(card))),
        1,
      );
      const worth = bits + JACKPOT * solves;
      if (view.rules.anyRoom) return { theory, worth };
      const forgone = givesFreeRide(view, theory) ? Math.min(FREE_RIDE, MOST_FORGONE * bits) : 0;
      return { theory, worth: worth - forgone + RIGHT_ROOM * (suspicions.get(theory.room) ?? 0) };
    })
    .sort((a, b) => b.worth - a.worth);
}
