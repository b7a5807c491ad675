import type { ReactElement } from 'react';
import { RANK_GLYPHS, SUIT_GLYPHS } from '../cards/glyphs';

/** What an empty place asks for. */
export interface Wanted {
  /** The index of the rank, in the player's language. */
  readonly rank?: string;
  readonly suit?: string;
  /** Whether a click turns the waste over. */
  readonly redeal?: boolean;
  /** Which pass a click would start, as in `2/3`, if they are limited. */
  readonly pass?: string;
}

export function SlotMark({ rank, suit, redeal, pass }: Wanted): ReactElement {
  return (
    <svg className="slot-mark" viewBox="0 0 100 140" aria-hidden="true">
      {redeal && <path className="line" strokeWidth={8} d="M73 56a27 27 0 1 0 4 17M76 36v22H54" />}
      {redeal && pass && (
        <text x={50} y={128}>
          {pass}
        </text>
      )}
      {rank && (
        <path
          className="line"
          strokeWidth={17}
          d={RANK_GLYPHS[rank]}
          transform={`translate(38 ${suit ? 24 : 52}) scale(.38 .36)`}
        />
      )}
      {suit && (
        <path d={SUIT_GLYPHS[suit]} transform={`translate(50 ${rank ? 96 : 70}) scale(.42)`} />
      )}
    </svg>
  );
}
