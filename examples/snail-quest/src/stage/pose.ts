// How each creature looks at a moment. These are pure functions of the state, so a rewind needs no undoing.
import { type Mood, WAVE_FRAMES } from '../art/creatures';
import type { Moment } from '../play/driver';
import { ahead, CELL, manhattan, placeOf } from '../rules/motion';
import { REBIRTH_TICKS } from '../rules/tick';
import type { Mover, Point, QuestState } from '../rules/types';

/** A picture to draw. Its place is the centre of a cell, and its size is in cells. */
export interface Pose extends Point {
  readonly texture: string;
  readonly size: number;
  readonly stretch?: number;
  readonly angle?: number;
  readonly flipped?: boolean;
  readonly alpha?: number;
}

/** The clock of the idle motions. With reduced motion it stands still. */
export interface Look {
  readonly ms: number;
  readonly still: boolean;
  /** Whether the snail has just found something. */
  readonly pleased: boolean;
}

/** Between two ticks; a jump, as back to the start, is not smoothed. */
export function glide(from: Mover | undefined, to: Mover, blend: number): Point {
  const end = placeOf(to);
  const start = from ? placeOf(from) : end;
  if (manhattan(start, end) > 0.5) return end;
  return { x: start.x + (end.x - start.x) * blend, y: start.y + (end.y - start.y) * blend };
}

function moodOf({ phase }: QuestState, { ms, pleased }: Look): Mood {
  if (phase === 'caught' || phase === 'lost') return 'fright';
  if (pleased || phase === 'cleared' || phase === 'won') return 'smile';
  return ms % 2900 > 2740 ? 'blink' : 'calm';
}

function snailPose({ from, to, blend }: Moment, look: Look): Pose {
  const { facing, progress } = to.snail;
  const place = glide(from.snail, to.snail, blend);
  const pose = {
    ...place,
    texture: `snail-${moodOf(to, look)}`,
    size: 1,
    flipped: facing === 'left',
    angle: { up: -90, down: 90, left: 0, right: 0 }[facing],
  };
  if (look.still) return pose;
  if (to.phase === 'caught') {
    const shiver = Math.sin(look.ms / 18) * 0.05;
    return { ...pose, x: place.x + shiver, size: 1.2, alpha: to.countdown % 12 < 6 ? 1 : 0.35 };
  }
  if (to.phase === 'cleared') {
    return { ...pose, angle: 0, y: place.y - Math.abs(Math.sin(look.ms / 130)) * 0.22 };
  }
  return { ...pose, stretch: 1 + 0.09 * Math.sin((progress / CELL) * Math.PI) };
}

/** How far to shift a squid, so that several on one spot fan out and none is hidden. */
function elbowRoom(places: readonly Point[], index: number): number {
  const pushes = places.map(
    (other, rank) => Math.sign(index - rank) * Math.max(0, 1 - manhattan(other, places[index]!)),
  );
  return 0.2 * Math.tanh(0.7 * pushes.reduce((sum, push) => sum + push, 0));
}

function squidPoses({ from, to, blend }: Moment, { ms }: Look): Pose[] {
  const places = to.squids.map((squid, index) => glide(from.squids[index], squid, blend));
  return to.squids.flatMap((squid, index): Pose[] => {
    const place = places[index]!;
    if (squid.unborn > 0) {
      const size = 1 - (0.7 * squid.unborn) / REBIRTH_TICKS;
      return [{ ...place, texture: `egg-${squid.colour}`, size }];
    }
    const frame = Math.floor(ms / 85 + index * 3) % WAVE_FRAMES;
    const shift = elbowRoom(places, index);
    const body = { x: place.x + shift, y: place.y + shift / 2 + Math.sin(ms / 260 + index) * 0.03 };
    return [
      { ...body, texture: `${squid.colour}-${frame}`, size: 1.06 },
      { ...ahead(body, squid.facing, 0.05), texture: 'pupils', size: 1.06 },
    ];
  });
}

/** Everything in the maze, from the back to the front. */
export function posesOf(moment: Moment, look: Look): Pose[] {
  const { from, to, blend } = moment;
  const { ms } = look;
  const sameFlight = from.flying.length === to.flying.length;
  return [
    ...to.pearls.map(({ x, y }) => ({
      x,
      y,
      texture: 'pearl',
      size: 1 + 0.07 * Math.sin(ms / 350 + x + y),
    })),
    ...to.starfish.map((cell) => ({ ...cell, texture: 'starfish', size: 0.8, angle: ms / 14 })),
    ...squidPoses(moment, look),
    snailPose(moment, look),
    ...to.flying.map((starfish, index) => ({
      ...glide(sameFlight ? from.flying[index] : undefined, starfish, blend),
      texture: 'starfish',
      size: 0.8,
      angle: ms * 1.2,
    })),
  ];
}
