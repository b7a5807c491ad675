import type { ClueView } from '../game';

export const ACTS = [
  ['stack', 80],
  ['spread', 1300],
  ['flip', 950],
  ['sort', 550],
  ['envelope', 750],
  ['gather', 350],
  ['cut', 300],
  ['riffle', 500],
  ['deal', 2000],
] as const;

export type Act = (typeof ACTS)[number][0];

/** From the middle of the table, in hundredths of its width and height. */
interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Spot {
  readonly id: string;
  readonly face: string;
  readonly faceUp: boolean;
  readonly turn: number;
  readonly scale: number;
  readonly delay: number;
}

export const ENVELOPE: Spot = { x: 0, y: -12 };

/** The player sits at the bottom, and the others clockwise round the table. */
export function seatSpot({ players, player: me }: ClueView, player: string): Spot {
  const seat = players.indexOf(player) - players.indexOf(me ?? '');
  const angle = (seat / players.length) * 2 * Math.PI;
  return { x: -Math.sin(angle) * 42, y: Math.cos(angle) * 36 };
}

/** Where each card lies in an act. Face down, a card stands for any card, and so tells nothing. */
export function poseCards(view: ClueView, act: Act): Pose[] {
  let count = 0;
  return view.evidence.categories.flatMap(({ cards }, row) =>
    cards.map((card, column): Pose => {
      const index = count++;
      const rest = {
        id: card,
        face: card,
        faceUp: false,
        x: 0,
        y: 14,
        turn: 0,
        scale: 1,
        delay: 0,
      };
      const across = column / (cards.length - 1) - 0.5;
      const fan = { x: across * 76, y: (row - 1) * 29 + across ** 2 * 16, turn: across * 16 };
      if (act === 'stack') return { ...rest, faceUp: true };
      if (act === 'spread') return { ...rest, ...fan, faceUp: true, delay: index * 20 };
      if (act === 'flip') return { ...rest, ...fan, delay: index * 30 };
      const pile = { x: (row - 1) * 24, turn: ((index * 7) % 9) - 4 };
      if (act === 'sort') return { ...rest, ...pile };
      if (column === cards.length - 1)
        return { ...rest, ...ENVELOPE, scale: 0.5, turn: 90, delay: row * 130 };
      if (act === 'envelope') return { ...rest, ...pile };
      const dealt = index - row;
      if (act === 'gather') return rest;
      if (act === 'cut') return { ...rest, x: dealt % 2 ? 12 : -12, turn: dealt % 2 ? -14 : 14 };
      if (act === 'riffle') return { ...rest, delay: dealt * 14 };

      const player = view.players[dealt % view.players.length]!;
      const round = Math.floor(dealt / view.players.length);
      const { x, y } = seatSpot(view, player);
      const own = player === view.player ? view.hand[round] : undefined;
      const delay = dealt * 50;
      if (!own)
        return { ...rest, x: x + round - 1, y: y + 7, turn: round * 9 - 12, scale: 0.5, delay };
      const offset = round - (view.hand.length - 1) / 2;
      return {
        ...rest,
        face: own,
        faceUp: true,
        x: offset * 15,
        y: y - 4,
        turn: offset * 4,
        delay,
      };
    }),
  );
}
