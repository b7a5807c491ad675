import { memo, type ReactElement } from 'react';
import { PIPS, RANK_GLYPHS, SUIT_GLYPHS } from './glyphs';

/** How cards are drawn; the same for every card on a table. */
export interface FaceStyle {
  /** For small cards: a larger index, and one large sign in place of the pips. */
  readonly compact: boolean;
  /** The index of each rank from the ace up, which depends on the language. */
  readonly indices: readonly string[];
  /** The picture on the ace of spades. */
  readonly emblem: string;
  readonly back: string;
}

interface Props {
  /** From 1, the ace, to 13, the king. */
  readonly rank: number;
  readonly suit: string;
  readonly look: FaceStyle;
}

/** The height of the index strip, as a share of a card's width. */
export const INDEX_HEIGHT = { compact: 0.5, full: 0.29 } as const;

function Sign(props: { suit: string; x: number; y: number; size: number; turned?: boolean }) {
  const { suit, x, y, size, turned } = props;
  const place = `translate(${x} ${y}) scale(${size / 100})${turned ? ' rotate(180)' : ''}`;
  return <path d={SUIT_GLYPHS[suit]} transform={place} />;
}

function Index({ rank, suit, look }: Props): ReactElement {
  const glyph = RANK_GLYPHS[look.indices[rank - 1]!];
  const { compact } = look;
  return (
    <>
      <g className="face-rank">
        <path
          d={glyph}
          transform={compact ? 'translate(12 10) scale(.36 .32)' : 'translate(9 7) scale(.185 .17)'}
          strokeWidth={compact ? 21 : 19}
        />
      </g>
      <g className="face-suit">
        <Sign suit={suit} x={compact ? 74 : 84} y={compact ? 26 : 15.5} size={compact ? 39 : 20} />
      </g>
    </>
  );
}

function Court({ rank, suit, look }: Props): ReactElement {
  const frame = look.compact
    ? { x: 4, y: 51, width: 92, height: 85 }
    : { x: 10, y: 29, width: 80, height: 104 };
  const shown = look.compact ? '14 0 135 125' : '0 0 163 259';
  return (
    <>
      <svg {...frame} viewBox={shown} preserveAspectRatio="none" aria-hidden="true" fill="#000">
        <use href={`#court-${suit}${rank}`} />
      </svg>
      <rect {...frame} rx={2} className="face-frame" />
    </>
  );
}

function Picture({ rank, suit, look }: Props): ReactElement {
  if (rank > 10) return <Court rank={rank} suit={suit} look={look} />;
  if (look.compact) return <Sign suit={suit} x={50} y={94} size={68} />;
  if (rank === 1 && suit === 'S') {
    return (
      <>
        <Sign suit={suit} x={50} y={81} size={84} />
        <image href={look.emblem} x={31} y={64} width={38} height={38} />
      </>
    );
  }
  if (rank === 1) {
    return (
      <>
        <circle cx={50} cy={80} r={38} className="face-frame" />
        <Sign suit={suit} x={50} y={80} size={52} />
      </>
    );
  }
  const size = rank > 8 ? 21 : rank > 6 ? 23 : 26;
  return (
    <>
      {PIPS[rank]!.map(([x, y]) => (
        <Sign
          key={`${x} ${y}`}
          suit={suit}
          x={50 + x * 23}
          y={81 + y * 37}
          size={size}
          turned={y > 0}
        />
      ))}
    </>
  );
}

/** The face of a card. Its index runs along the top, which is all that a column leaves in sight. */
export const CardFace = memo(function CardFace(props: Props): ReactElement {
  return (
    <svg className={`face suit-${props.suit}`} viewBox="0 0 100 140" aria-hidden="true">
      <g className="face-picture">
        <Picture {...props} />
      </g>
      <Index {...props} />
    </svg>
  );
});
