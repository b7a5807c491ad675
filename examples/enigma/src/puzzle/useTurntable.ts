import { playSound, prefersReducedMotion, useSession } from 'example-shell';
import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Disc, type EnigmaSession, partlyScrambled, stickerColours, type Turn } from '../game';

/** The picture always shows the state after a turn, and the disc swings into it from `degrees`. */
export interface Swing {
  readonly disc: Disc;
  readonly degrees: number;
}

export interface Turntable {
  readonly colours: readonly number[];
  readonly disc: Disc;
  readonly discRef: RefObject<SVGGElement | null>;
  /** Starts a swing, in place of the one that a move has just started. */
  swing(swing: Swing): void;
}

const CLICK_DEGREES = 60;
const OVERSHOOT_DEGREES = 3.5;
const SCRAMBLE_STEP_MS = 330;
export const SWING_MS = 420;

const swingOf = ({ disc, clicks }: Turn, way: 1 | -1): Swing => ({
  disc,
  degrees: -way * clicks * CLICK_DEGREES,
});

function animate(disc: SVGGElement, degrees: number): Animation {
  const over = -Math.sign(degrees) * Math.min(OVERSHOOT_DEGREES, Math.abs(degrees) / 3);
  const angles = [degrees, over, -over / 3, 0].map((angle) => `${angle}deg`);
  return disc.animate(
    { rotate: angles, offset: [0, 0.55, 0.8, 1], easing: ['ease-in-out'] },
    SWING_MS,
  );
}

/** Follows a session with the discs, after showing its scramble if asked. Any input ends that show. */
export function useTurntable(session: EnigmaSession, showScramble: boolean): Turntable {
  const { state } = useSession(session);
  const { scramble } = state;
  const [swing, setSwing] = useState<Swing>({ disc: 'U', degrees: 0 });
  const [shown, setShown] = useState(showScramble && !prefersReducedMotion() ? 0 : Infinity);
  const discRef = useRef<SVGGElement>(null);

  useEffect(
    () =>
      session.subscribe((_, { type, played, undone }) => {
        if (type === 'init') return;
        setShown(Infinity);
        const one = played.length + undone.length === 1;
        const next = played[0] ? swingOf(played[0], 1) : undone[0] && swingOf(undone[0], -1);
        setSwing(one && next ? next : { disc: 'U', degrees: 0 });
      }),
    [session],
  );

  useEffect(() => {
    const turn = scramble[shown];
    if (!turn) return;
    const timer = setTimeout(() => {
      setShown(shown + 1);
      setSwing(swingOf(turn, 1));
    }, SCRAMBLE_STEP_MS);
    return () => clearTimeout(timer);
  }, [scramble, shown]);

  useLayoutEffect(() => {
    if (swing.degrees === 0 || !discRef.current) return;
    playSound('place');
    if (prefersReducedMotion()) return;
    const animation = animate(discRef.current, swing.degrees);
    return () => animation.cancel();
  }, [swing]);

  return {
    colours: shown < scramble.length ? partlyScrambled(state, shown) : stickerColours(state),
    disc: swing.disc,
    discRef,
    swing(next) {
      setShown(Infinity);
      setSwing(next);
    },
  };
}
