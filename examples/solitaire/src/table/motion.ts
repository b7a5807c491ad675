// The page always shows the true position. Motion is laid over it afterwards, from where each card
// was last seen, so a move never waits for an animation and a new one picks a card up in mid-air.
import type { Geometry } from './geometry';
import type { CardPlace } from './layout';

const FLIGHT = 'flight';
/** Added to the z-index of a card that is off the table. */
export const IN_THE_AIR = 1_000_000;
const EASING = 'cubic-bezier(0.3, 0.1, 0.2, 1)';

/** What became of one card between two layouts, and when its motion starts. */
export interface Journey {
  readonly from: CardPlace;
  readonly to: CardPlace;
  /** In lengths of one flight. */
  readonly delay: number;
}

/**
 * The cards that moved or turned. Cards that go from one pile to another together fly together,
 * and such groups leave one after another; a deal, or a suit on its way home, goes card by card.
 */
export function journeys(before: readonly CardPlace[], after: readonly CardPlace[]): Journey[] {
  const earlier = new Map(before.map((place) => [place.card.id, place]));
  const changed = after.flatMap((to) => {
    const from = earlier.get(to.card.id);
    const same = from?.x === to.x && from.y === to.y && from.card.faceUp === to.card.faceUp;
    return from && !same ? [{ from, to }] : [];
  });
  const groupOf = ({ from, to }: Omit<Journey, 'delay'>): string =>
    from.role === 'stock' || to.role === 'foundation'
      ? `card ${to.card.id}`
      : `${from.pile}>${to.pile}`;
  const travellers = changed
    .filter(({ from, to }) => from.pile !== to.pile)
    .sort((a, b) => b.from.index - a.from.index || a.to.index - b.to.index);
  const groups = [...new Set(travellers.map(groupOf))];
  const gap = Math.min(0.16, 3 / groups.length);
  return changed.map((journey) => ({
    ...journey,
    delay: Math.max(0, groups.indexOf(groupOf(journey))) * gap,
  }));
}

function fly(element: HTMLElement, { from, to, delay }: Journey, duration: number): void {
  const underWay = element.getAnimations().filter((animation) => animation.id === FLIGHT);
  const start = underWay.length ? getComputedStyle(element).translate : `${from.x}px ${from.y}px`;
  for (const animation of underWay) animation.cancel();
  const airborne = from.pile !== to.pile || from.z >= IN_THE_AIR || underWay.length > 0;
  const zIndex = airborne ? IN_THE_AIR + to.z : to.z;
  element.animate(
    [
      { translate: start, zIndex: from.z },
      { zIndex, offset: 0.01 },
      { translate: `${to.x}px ${to.y}px`, zIndex },
    ],
    {
      id: FLIGHT,
      duration,
      delay: underWay.length ? 0 : delay * duration,
      easing: EASING,
      fill: 'backwards',
    },
  );
}

function flip(element: HTMLElement, { from, to, delay }: Journey, duration: number): void {
  const back = element.querySelector('.card-back');
  for (const part of [element, back]) {
    for (const animation of part?.getAnimations() ?? []) {
      if (animation.id !== FLIGHT) animation.cancel();
    }
  }
  if (!to.card.faceUp) {
    // The face is already gone from the page, so only the second half of the turn can be shown.
    element.animate({ scale: ['0.1 1', '1 1'] }, duration / 2);
    return;
  }
  const uncovering = from.pile === to.pile ? 0.3 : 0;
  const timing = { duration, delay: (delay + uncovering) * duration, fill: 'backwards' } as const;
  element.animate({ scale: ['1 1', '0 1.06', '1 1'] }, timing);
  back?.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
}

function elementOf(table: HTMLElement, place: CardPlace): HTMLElement | null {
  return table.querySelector(`[data-card="${place.card.id}"]`);
}

/** Animates the cards of `table` from one layout to the next. A flight takes `duration` ms. */
export function animateCards(
  table: HTMLElement,
  before: readonly CardPlace[],
  after: readonly CardPlace[],
  duration: number,
): void {
  for (const journey of journeys(before, after)) {
    const { from, to } = journey;
    const element = elementOf(table, to);
    if (!element) continue;
    if (to.held) {
      for (const animation of element.getAnimations()) animation.finish();
      continue;
    }
    if (from.x !== to.x || from.y !== to.y) fly(element, journey, duration);
    if (from.card.faceUp !== to.card.faceUp) flip(element, journey, duration);
  }
}

/** Shakes cards that cannot go anywhere. */
export function shakeCards(table: HTMLElement, places: readonly CardPlace[]): void {
  const transform = [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
  for (const place of places) elementOf(table, place)?.animate({ transform }, 280);
}

/** Whirls the cards of a won game round the table in two rings. Returns the way to stop it. */
export function whirlCards(
  table: HTMLElement,
  places: readonly CardPlace[],
  { table: size, card }: Geometry,
): () => void {
  const frames = 36;
  const animations = places.map((place, order) => {
    const outer = order % 2 === 0;
    const reach = outer ? 0.5 : 0.4;
    const ring = Array.from({ length: frames }, (_, frame) => {
      const turn = order / places.length + ((outer ? 1 : -1) * frame) / frames / 2;
      const x = (size.width - card.width) * (0.5 + reach * Math.sin(turn * 2 * Math.PI));
      const y = (size.height - card.height) * (0.5 - reach * Math.cos(turn * 2 * Math.PI));
      return `translate(${x - place.x}px, ${y - place.y}px) rotate(${turn}turn)`;
    });
    const rest = 'translate(0, 0) rotate(0turn)';
    const offset = [0, ...ring.map((_, frame) => 0.1 + (0.8 * frame) / (frames - 1)), 1];
    const timing = { duration: 8000, delay: 500 + (places.length - order) * 6 };
    return elementOf(table, place)?.animate({ transform: [rest, ...ring, rest], offset }, timing);
  });
  return () => {
    for (const animation of animations) animation?.cancel();
  };
}
