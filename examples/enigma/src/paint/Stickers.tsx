import { useTexts } from 'example-shell';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { geometry, stickerPatches } from '../puzzle/shapes';
import { texts } from '../text/texts';

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const ORDER = geometry.pieces.flatMap(({ stickers }) => stickers);

interface StickersProps {
  colours: readonly number[];
  /** The stickers that an error is about. */
  blamed: readonly unknown[];
  onPick(sticker: number): void;
}

/** A button over each sticker. They share one tab stop, and the arrow keys go from one to the next. */
export function Stickers({ colours, blamed, onPick }: StickersProps): ReactNode {
  const t = useTexts(texts);
  const [current, setCurrent] = useState(0);

  function onKeyDown(event: KeyboardEvent<SVGElement>, index: number): void {
    const step = STEPS[event.key];
    const all = event.currentTarget.parentElement!.children;
    if (step) (all[(index + step + all.length) % all.length] as SVGElement).focus();
    else if (event.key === 'Enter' || event.key === ' ') onPick(ORDER[index]!);
    else return;
    event.preventDefault();
  }

  return (
    <g className="stickers">
      {ORDER.map((sticker, index) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <path
          key={sticker}
          d={stickerPatches[sticker]!.path}
          role="button"
          tabIndex={index === current ? 0 : -1}
          aria-label={t.paint.sticker(geometry.stickers[sticker]!, t.colours[colours[sticker]!])}
          data-sticker={sticker}
          data-blamed={blamed.includes(sticker)}
          onFocus={() => setCurrent(index)}
          onClick={() => onPick(sticker)}
          onKeyDown={(event) => onKeyDown(event, index)}
        />
      ))}
    </g>
  );
}
