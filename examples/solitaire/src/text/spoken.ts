// The table in words, for screen readers.
import { defineTexts } from 'example-shell';
import type { Card, Patience, PatienceMove, PatienceState, PilePlace } from '../game';
import type { Run } from '../table/aim';

export const spoken = defineTexts(
  {
    table: 'Card table',
    indices: 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' '),
    ranks: 'ace 2 3 4 5 6 7 8 9 10 jack queen king'.split(' '),
    suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
    card: (rank: string, suit: string) => `${rank} of ${suit}`,
    roles: {
      tableau: 'Column',
      foundation: 'Home',
      cell: 'Cell',
      reserve: 'Reserve',
      stock: 'Stock',
      waste: 'Waste',
    },
    empty: 'empty',
    faceDown: (count: number) => `${count} face down`,
    dealsLeft: (count: number) => (count === 1 ? '1 deal left' : `${count} deals left`),
    run: (lead: string, more: number) => `${lead} and ${more} more`,
    pickedUp: (run: string) => `Picked up ${run}.`,
    moved: (run: string, pile: string) => `${run} to ${pile}.`,
    dealt: (cards: string) => `Dealt ${cards}.`,
    turned: (card: string) => `Turned up ${card}.`,
  },
  {
    table: 'Kartentisch',
    indices: 'A 2 3 4 5 6 7 8 9 10 B D K'.split(' '),
    ranks: 'Ass 2 3 4 5 6 7 8 9 10 Bube Dame König'.split(' '),
    suits: { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' },
    card: (rank, suit) => `${suit} ${rank}`,
    roles: {
      tableau: 'Spalte',
      foundation: 'Ablage',
      cell: 'Zelle',
      reserve: 'Reserve',
      stock: 'Talon',
      waste: 'Abwurf',
    },
    empty: 'leer',
    faceDown: (count) => `${count} verdeckt`,
    dealsLeft: (count) => `noch ${count}-mal geben`,
    run: (lead, more) => `${lead} und ${more} weitere`,
    pickedUp: (run) => `${run} aufgenommen.`,
    moved: (run, pile) => `${run} auf ${pile}.`,
    dealt: (cards) => `Gegeben: ${cards}.`,
    turned: (card) => `${card} aufgedeckt.`,
  },
);

type Words = (typeof spoken)['en'];

function nameCard({ rank, suit }: Card, words: Words): string {
  return words.card(words.ranks[rank - 1]!, words.suits[suit]);
}

function namePile(game: Patience, id: string, words: Words): string {
  const { role } = game.layout.piles.find((pile) => pile.id === id)!;
  const alike = game.layout.piles.filter((pile) => pile.role === role).map((pile) => pile.id);
  return alike.length > 1 ? `${words.roles[role]} ${alike.indexOf(id) + 1}` : words.roles[role];
}

/** A pile's name, and what a player can see of it. */
export function describePile(
  game: Patience,
  state: PatienceState,
  place: PilePlace,
  words: Words,
): string {
  const pile = state.piles[place.id] ?? [];
  const faceUp = pile.filter((card) => card.faceUp);
  const hidden = pile.length - faceUp.length;
  const inSight = faceUp.slice(-(place.fan === 'none' ? 1 : (place.shown ?? pile.length)));
  const parts = inSight.map((card) => nameCard(card, words));
  if (hidden > 0) {
    parts.unshift(
      place.role === 'stock' ? words.dealsLeft(game.dealsLeft(state)) : words.faceDown(hidden),
    );
  }
  return `${namePile(game, place.id, words)}: ${parts.join(', ') || words.empty}`;
}

export function describeRun(state: PatienceState, { pile, count }: Run, words: Words): string {
  const lead = nameCard(state.piles[pile]!.at(-count)!, words);
  return count > 1 ? words.run(lead, count - 1) : lead;
}

/** What a legal move does to `state`. */
export function describeMove(
  game: Patience,
  state: PatienceState,
  move: PatienceMove,
  words: Words,
): string {
  const { carried, turned } = game.effects(state, move);
  const shown = carried.flatMap(({ cards }) => cards).filter((card) => card.faceUp);
  const what =
    move.type === 'deal'
      ? words.dealt(shown.map((card) => nameCard(card, words)).join(', '))
      : words.moved(
          describeRun(state, { pile: move.from, count: move.count }, words),
          namePile(game, move.to, words),
        );
  return [what, ...turned.map(({ card }) => words.turned(nameCard(card, words)))].join(' ');
}
