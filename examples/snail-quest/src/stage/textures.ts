import type Phaser from 'phaser';
import {
  bubble,
  egg,
  MOODS,
  pearl,
  pictureUrl,
  pupils,
  snail,
  squidBody,
  starfish,
  WAVE_FRAMES,
} from '../art/creatures';
import { glassStrokes } from '../art/glass';
import { SQUID_SYMBOLS } from '../rules/level';

/** The side of each creature's texture, in pixels. */
export const TEXTURE_SIZE = 128;

export function loadCreatures(load: Phaser.Loader.LoaderPlugin): void {
  const pictures: Record<string, string> = { pearl, starfish, bubble, pupils };
  for (const mood of MOODS) pictures[`snail-${mood}`] = snail(mood);
  for (const colour of Object.values(SQUID_SYMBOLS)) {
    pictures[`egg-${colour}`] = egg(colour);
    for (let frame = 0; frame < WAVE_FRAMES; frame++) {
      pictures[`${colour}-${frame}`] = squidBody(colour, frame);
    }
  }
  for (const [key, markup] of Object.entries(pictures)) {
    load.svg(key, pictureUrl(markup), { width: TEXTURE_SIZE, height: TEXTURE_SIZE });
  }
}

/** The walls of a level, at `cell` pixels a cell. */
export function drawGlass(rows: readonly string[], cell: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(rows[0]!.length * cell);
  canvas.height = Math.ceil(rows.length * cell);
  const pen = canvas.getContext('2d')!;
  pen.lineCap = 'round';
  for (const { path, colour, width, shift } of glassStrokes(rows)) {
    pen.setTransform(cell, 0, 0, cell, shift * cell, shift * cell);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(new Path2D(path));
  }
  return canvas;
}
