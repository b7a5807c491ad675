import { prefersReducedMotion } from 'example-shell';
import Phaser from 'phaser';
import type { Moment, Timeline } from '../play/driver';
import { levelOf, POINTS } from '../rules/tick';
import type { Level, Point, QuestEvent } from '../rules/types';
import { soundEvent } from '../sound/effects';
import { glide, type Pose, posesOf } from './pose';
import { drawGlass, loadCreatures, TEXTURE_SIZE } from './textures';

const SMILE_MS = 700;
/** Phones refuse much larger canvases. */
const LARGEST_GLASS = 4000;

const BURSTS: Partial<Record<QuestEvent['type'], { bubbles: number; points?: number }>> = {
  pearl: { bubbles: 5, points: POINTS.pearl },
  starfish: { bubbles: 5 },
  hit: { bubbles: 12, points: POINTS.squid },
  born: { bubbles: 8 },
  cleared: { bubbles: 18 },
};

/** Draws a timeline, and lets its time pass. It changes nothing in the game. */
export class MazeScene extends Phaser.Scene {
  /** Canvas pixels to a cell. */
  cell = 1;
  #glass: { level: Level; cell: number; image: Phaser.GameObjects.Image } | undefined;
  readonly #sprites: Phaser.GameObjects.Image[] = [];
  #lastFrame: number | undefined;
  #smileUntil = 0;

  constructor(
    private readonly timeline: Timeline,
    private readonly onReady: () => void,
  ) {
    super('maze');
  }

  preload(): void {
    loadCreatures(this.load);
  }

  create(): void {
    this.onReady();
  }

  override update(now: number): void {
    const moment = this.timeline.advance(now - (this.#lastFrame ?? now));
    this.#lastFrame = now;
    const still = prefersReducedMotion();
    for (const event of moment.events) {
      soundEvent(event);
      if (['pearl', 'starfish', 'hit'].includes(event.type)) this.#smileUntil = now + SMILE_MS;
      if (!still) this.#burst(event);
    }
    this.#showGlass(levelOf(moment.to));
    const poses = posesOf(moment, { ms: still ? 0 : now, still, pleased: now < this.#smileUntil });
    const target = this.timeline.steering?.target;
    this.#draw(target ? [{ ...target, texture: 'bubble', size: 0.9 }, ...poses] : poses);
    this.#follow(moment);
  }

  /** The place in the maze, in cells, under a pixel of the canvas. */
  placeAt({ x, y }: Point): Point {
    const { scrollX, scrollY } = this.cameras.main;
    return { x: (x + scrollX) / this.cell - 0.5, y: (y + scrollY) / this.cell - 0.5 };
  }

  #pixels(cells: number): number {
    return (cells + 0.5) * this.cell;
  }

  #showGlass(level: Level): void {
    if (this.#glass?.level === level && this.#glass.cell === this.cell) return;
    if (this.#glass) {
      this.#glass.image.destroy();
      this.textures.remove('glass');
    }
    const { rows } = level;
    const detail = Math.min(this.cell, LARGEST_GLASS / Math.max(rows.length, rows[0]!.length));
    this.textures.addCanvas('glass', drawGlass(rows, detail));
    const image = this.add.image(0, 0, 'glass').setOrigin(0).setDepth(-1);
    this.#glass = { level, cell: this.cell, image: image.setScale(this.cell / detail) };
  }

  #draw(poses: readonly Pose[]): void {
    poses.forEach(
      ({ x, y, texture, size, stretch = 1, angle = 0, flipped = false, alpha = 1 }, index) => {
        this.#sprites[index] ??= this.add.image(0, 0, texture);
        const sprite = this.#sprites[index];
        const scale = (size * this.cell) / TEXTURE_SIZE;
        if (sprite.texture.key !== texture) sprite.setTexture(texture);
        sprite
          .setPosition(this.#pixels(x), this.#pixels(y))
          .setScale(scale * stretch, scale / stretch)
          .setAngle(angle)
          .setFlipX(flipped)
          .setAlpha(alpha);
      },
    );
    for (const spare of this.#sprites.splice(poses.length)) spare.destroy();
  }

  /** A maze that is larger than the canvas scrolls with the snail. */
  #follow({ from, to, blend }: Moment): void {
    const { rows } = levelOf(to);
    const snail = glide(from.snail, to.snail, blend);
    const scroll = (place: number, cells: number, view: number): number =>
      Math.round(Math.max(0, Math.min(this.#pixels(place) - view / 2, cells * this.cell - view)));
    const { width, height } = this.scale;
    this.cameras.main.setScroll(
      scroll(snail.x, rows[0]!.length, width),
      scroll(snail.y, rows.length, height),
    );
  }

  #burst({ type, at }: QuestEvent): void {
    const { bubbles = 0, points } = BURSTS[type] ?? {};
    const [x, y] = [this.#pixels(at.x), this.#pixels(at.y)];
    for (let index = 0; index < bubbles; index++) {
      const turn = (index / bubbles + Math.random() * 0.1) * 2 * Math.PI;
      const reach = this.cell * (0.4 + Math.random() * bubbles * 0.08);
      const size = this.cell * (0.2 + Math.random() * 0.25);
      const bubble = this.add.image(x, y, 'bubble').setDisplaySize(size, size);
      this.#floatAway(
        bubble,
        x + Math.cos(turn) * reach,
        y + Math.sin(turn) * reach - this.cell / 3,
      );
    }
    if (!points) return;
    const label = this.add.text(x, Math.max(y - this.cell / 2, this.cell * 0.6), `+${points}`, {
      font: `bold ${Math.round(this.cell * 0.4)}px sans-serif`,
      color: '#fff6cf',
      stroke: '#22163a',
      strokeThickness: this.cell / 12,
    });
    this.#floatAway(label.setOrigin(0.5), x, label.y - this.cell * 0.4);
  }

  #floatAway(
    thing: Phaser.GameObjects.Image | Phaser.GameObjects.Text,
    x: number,
    y: number,
  ): void {
    this.tweens.add({
      targets: thing.setDepth(1),
      x,
      y,
      alpha: { value: 0, ease: 'Cubic.easeIn' },
      duration: 700,
      ease: 'Cubic.easeOut',
      onComplete: () => thing.destroy(),
    });
  }
}
