import { ACE, type Card, colourOf, type Pile } from '../../deck/card';
import type { CompiledSequence } from './compiled';

function isNext({ wrap, topRank }: CompiledSequence, low: Card, high: Card): boolean {
  return high.rank === low.rank + 1 || (wrap && low.rank === topRank && high.rank === ACE);
}

function rankFits(sequence: CompiledSequence, under: Card, over: Card): boolean {
  const { rank } = sequence;
  return (
    rank === 'any' ||
    (rank !== 'down' && isNext(sequence, under, over)) ||
    (rank !== 'up' && isNext(sequence, over, under))
  );
}

/** Why `over` may not lie on `under`, if it may not. */
export function sequenceFault(
  sequence: CompiledSequence,
  under: Card,
  over: Card,
): 'wrong-rank' | 'wrong-suit' | 'wrong-colour' | undefined {
  if (!rankFits(sequence, under, over)) return 'wrong-rank';
  switch (sequence.suit) {
    case 'any':
      return undefined;
    case 'same':
      return under.suit === over.suit ? undefined : 'wrong-suit';
    case 'different':
      return under.suit !== over.suit ? undefined : 'wrong-suit';
    case 'same-colour':
      return colourOf(under) === colourOf(over) ? undefined : 'wrong-colour';
    case 'alternate-colour':
      return colourOf(under) !== colourOf(over) ? undefined : 'wrong-colour';
  }
}

/** Into how many runs the cards fall. With no sequence, each card is a run of its own. */
export function countRuns(sequence: CompiledSequence | undefined, cards: Pile): number {
  if (!sequence) return cards.length;
  let runs = 1;
  for (let i = 1; i < cards.length; i++) {
    if (sequenceFault(sequence, cards[i - 1]!, cards[i]!)) runs++;
  }
  return runs;
}

/** Whether the cards are one suit from its top rank down to its ace. */
export function isWholeSuit(cards: Pile, topRank: number): boolean {
  return (
    cards.length === topRank &&
    cards.every(({ rank, suit }, index) => rank === topRank - index && suit === cards[0]!.suit)
  );
}
