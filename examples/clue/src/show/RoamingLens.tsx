import { IconButton, useTexts } from 'example-shell';
import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useState } from 'react';
import { COLUMNS, ROWS, UNIT } from '../art/floor-plan';
import { ICONS } from '../art/icons';
import { Mansion } from '../art/Mansion';
import { texts } from '../text/texts';
import { STOPS, Surprises } from './Surprises';
import { useShow } from './useShow';

const LINGER_MS = 3400;

/** The house at night, with a magnifying glass that roams it or follows the pointer. */
export function RoamingLens(): ReactNode {
  const t = useTexts(texts);
  const wanted = useShow('lens');
  const [skipped, setSkipped] = useState(false);
  const [stop, setStop] = useState(0);
  const [held, setHeld] = useState<readonly [number, number]>();
  const shown = wanted && !skipped;

  useEffect(() => {
    if (!shown || held) return;
    const timer = setInterval(() => setStop((old) => (old + 1) % STOPS.length), LINGER_MS);
    return () => clearInterval(timer);
  }, [shown, held]);

  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = (COLUMNS * UNIT) / width;
    setHeld([(clientX - left) * scale, (clientY - top) * scale]);
  }

  const [x, y] = held ?? STOPS[stop]!;
  const aim = { '--x': x / (COLUMNS * UNIT), '--y': y / (ROWS * UNIT) } as CSSProperties;
  return (
    <div className="title-house">
      <div
        className="night"
        data-lit={!shown || undefined}
        onPointerMove={follow}
        onPointerLeave={() => setHeld(undefined)}
      >
        <Mansion labelled={false} />
        {shown && (
          <div className="lens" style={aim} data-held={held && true}>
            <div className="lens-glass">
              <div className="lens-view">
                <Mansion labelled={false} />
                <Surprises />
              </div>
            </div>
          </div>
        )}
      </div>
      {wanted && (
        <IconButton
          icon={ICONS.lens}
          label={t.lens}
          aria-pressed={shown}
          onClick={() => setSkipped(!skipped)}
        />
      )}
    </div>
  );
}
