import { prefersReducedMotion } from 'example-shell';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Point } from '../art/floor-plan';
import { Medallion } from '../art/Picture';
import type { Point as Square } from '../game';
import { GLIDE_MS, STEP_MS } from '../play/pace';
import { centreOf } from './places';

interface PieceProps {
  card: string;
  kind: 'suspect' | 'weapon';
  label: string;
  at: Point;
  /** The squares that it has just walked over, if it walked. */
  path: readonly Square[] | undefined;
  active: boolean;
  tempo: number;
}

/** A piece is one square in size, so a percentage moves it by squares. */
const offset = ([x, y]: Point): string => `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;

/** A token or a weapon. It is in its new place at once, and the animation catches up. */
export function Piece({ card, kind, label, at, path, active, tempo }: PieceProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const translate = offset(at);
  const before = useRef(translate);
  const travel = useEffectEvent((from: string, to: string) => {
    if (from === to || prefersReducedMotion()) return;
    const stops = [from, ...(path ?? []).map((square) => offset(centreOf(square))), to];
    const frames = stops.filter((stop, index) => stop !== stops[index - 1]);
    const duration = (path ? frames.length * STEP_MS : GLIDE_MS) * tempo;
    ref.current?.animate(
      frames.map((stop) => ({ translate: stop, easing: 'ease-in-out' })),
      duration,
    );
  });
  useLayoutEffect(() => {
    travel(before.current, translate);
    before.current = translate;
  }, [translate]);
  return (
    <div
      ref={ref}
      className="piece"
      role="img"
      aria-label={label}
      data-kind={kind}
      data-active={active || undefined}
      style={{ translate }}
    >
      <Medallion card={card} />
    </div>
  );
}
