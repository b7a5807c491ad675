import { type CSSProperties, memo, type ReactElement } from 'react';
import { CardFace, type FaceStyle } from '../cards/CardFace';
import type { CardPlace } from './layout';

interface Props {
  readonly place: CardPlace;
  readonly look: FaceStyle;
  /** Class names, such as `blocked` or `picked`. */
  readonly marks: string;
}

/** One card. The page holds no face for a card that is face down. */
export const TableCard = memo(function TableCard({ place, look, marks }: Props): ReactElement {
  const { card, x, y, z, indexScale } = place;
  const style = { translate: `${x}px ${y}px`, zIndex: z, '--index-scale': indexScale };
  return (
    <div
      className={`card ${card.faceUp ? 'up' : 'down'} ${place.buried ? 'buried' : ''} ${marks}`}
      style={style as CSSProperties}
      data-card={card.id}
      data-pile={place.pile}
      data-index={place.index}
    >
      {card.faceUp && <CardFace rank={card.rank} suit={card.suit} look={look} />}
      <img className="card-back" src={look.back} alt="" />
    </div>
  );
});
