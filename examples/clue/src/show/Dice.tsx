import { useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { texts } from '../text/texts';
import { useShow } from './useShow';

/** The pips of each face, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ value }: { value: number }): ReactNode {
  return (
    <svg viewBox="-1 -1 4 4" aria-hidden="true">
      {PIPS[value - 1]?.map((pip) => (
        <circle key={pip} cx={pip % 3} cy={Math.floor(pip / 3)} r=".38" />
      ))}
    </svg>
  );
}

/** The six faces in the order front, back, left, right, top, bottom, with `value` in front. */
function facesOf(value: number): number[] {
  const sides = [1, 6, 2, 5, 3, 4].filter((side) => side !== value && side !== 7 - value);
  return [value, 7 - value, ...sides];
}

function Die({ value }: { value: number | undefined }): ReactNode {
  if (value === undefined) return null;
  return (
    <span className="die">
      {facesOf(value).map((face) => (
        <Face key={face} value={face} />
      ))}
    </span>
  );
}

/** The dice tumble in when this is first rendered. A press settles them at once. */
export function Dice({ dice }: { dice: readonly number[] }): ReactNode {
  const t = useTexts(texts);
  const [skipped, setSkipped] = useState(false);
  const rolling = useShow('dice') && !skipped;
  return (
    <div
      className="dice"
      role="img"
      aria-label={t.dice(dice.join(' + '))}
      data-rolling={rolling || undefined}
      onPointerDown={() => setSkipped(true)}
    >
      <Die value={dice[0]} />
      <Die value={dice[1]} />
    </div>
  );
}
