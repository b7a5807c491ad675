import Phaser from 'phaser';
import type { Timeline } from '../play/driver';
import type { Point } from '../rules/types';
import { MazeScene } from './maze-scene';

/** A running Phaser game. Sizes are in CSS pixels. */
export interface MountedStage {
  resize(width: number, height: number, cell: number): void;
  /** The place in the maze, in cells, under a point of the window. */
  placeAt(point: Point): Point;
  destroy(): void;
}

/** Draws a timeline into `parent`. `onReady` is called once the pictures are loaded. */
export function mountStage(
  parent: HTMLElement,
  timeline: Timeline,
  onReady: () => void,
): MountedStage {
  const scene = new MazeScene(timeline, onReady);
  const game = new Phaser.Game({
    // A few dozen sprites need no GPU, and without one WebGL is the slower.
    type: Phaser.CANVAS,
    parent,
    scene,
    transparent: true,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false, windowEvents: false },
    scale: { mode: Phaser.Scale.NONE, width: 15, height: 10, expandParent: false },
  });
  return {
    resize(width, height, cell) {
      const density = Math.min(window.devicePixelRatio, 3);
      scene.cell = cell * density;
      game.scale.resize(Math.round(width * density), Math.round(height * density));
    },
    placeAt({ x, y }) {
      const box = game.canvas.getBoundingClientRect();
      const density = game.canvas.width / box.width;
      return scene.placeAt({ x: (x - box.left) * density, y: (y - box.top) * density });
    },
    destroy() {
      game.canvas?.remove();
      game.destroy(true);
    },
  };
}
