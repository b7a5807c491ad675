import { useReducedMotion } from 'example-shell';
import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import type { PatienceSession } from '../game';
import type { Settings } from '../play/stores';
import type { Geometry } from './geometry';
import { type CardPlace, gatherCards, type Spread } from './layout';
import { animateCards, whirlCards } from './motion';

const FLIGHT_MS: Record<Settings['speed'], number> = { slow: 520, medium: 280, fast: 130 };

interface Scene {
  readonly session: PatienceSession;
  readonly geometry: Geometry;
  readonly spread: Spread;
  /** The spread's cards, with those in the player's hand where the hand is. */
  readonly places: readonly CardPlace[];
  readonly speed: Settings['speed'];
}

/** Animates each change on a table: the opening deal, every move, undo and drop, and the win. */
export function useMotion(table: RefObject<HTMLElement | null>, scene: Scene): void {
  const { session, geometry, spread, places, speed } = scene;
  const still = useReducedMotion();
  const shown = useRef<Pick<Scene, 'geometry' | 'places'>>(undefined);

  useLayoutEffect(() => {
    const last = shown.current;
    shown.current = { geometry, places };
    if (!table.current || still) return;
    if (last && last.geometry !== geometry) {
      for (const animation of table.current.getAnimations({ subtree: true })) animation.cancel();
      return;
    }
    const before = last?.places ?? (session.length === 0 ? gatherCards(spread) : places);
    animateCards(table.current, before, places, FLIGHT_MS[speed]);
  }, [table, session, geometry, spread, places, speed, still]);

  const won = session.outcome?.status === 'won';
  useEffect(() => {
    if (won && table.current && !still) return whirlCards(table.current, spread.cards, geometry);
  }, [table, won, spread, geometry, still]);
}
