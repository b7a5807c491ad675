import { findPath, type Point, parseGrid } from '@parlour/grid-pathfinding';
import { createLog } from '@parlour/undo-log';
import Phaser from 'phaser';

const tile = 48;
const grid = parseGrid(`
  ...#....
  .#.#.##.
  .#...#..
  .#######
  .....#..`);

type Step = { type: 'step'; from: Point; to: Point };
const centre = ({ x, y }: Point): Point => ({ x: (x + 0.5) * tile, y: (y + 0.5) * tile });

export class WalkScene extends Phaser.Scene {
  readonly log = createLog({ initial: { x: 0, y: 0 }, apply: (_: Point, { to }: Step) => to });

  preload(): void {
    this.load.image('hero', 'hero.svg');
  }

  create(): void {
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) {
        const colour = grid.isOpen({ x, y }) ? 0xe8dfc8 : 0x3b3a36;
        this.add.rectangle(x * tile, y * tile, tile - 1, tile - 1, colour).setOrigin(0);
      }
    }
    const start = centre(this.log.state);
    const hero = this.add.sprite(start.x, start.y, 'hero').setName('hero');

    // The log is always ahead. The sprite catches up, one cell after another.
    const ahead: Point[] = [];
    let walking = false;
    const walk = (): void => {
      const next = ahead.shift();
      walking = next !== undefined;
      if (next) this.tweens.add({ targets: hero, ...centre(next), duration: 90, onComplete: walk });
    };
    const unsubscribe = this.log.subscribe((_, { undone, played }) => {
      ahead.push(...undone.map(({ from }) => from), ...played.map(({ to }) => to));
      if (!walking) walk();
    });
    this.events.once('shutdown', unsubscribe);

    this.input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) => {
      this.walkTo({ x: Math.floor(worldX / tile), y: Math.floor(worldY / tile) });
    });
    this.input.keyboard?.on('keydown-Z', this.log.undo).on('keydown-Y', this.log.redo);
  }

  private walkTo(goal: Point): void {
    if (!grid.contains(goal)) return;
    const path = findPath(grid, this.log.state, goal);
    if (path.status !== 'found') return;
    this.log.group(() => {
      for (const to of path.cells.slice(1))
        this.log.play({ type: 'step', from: this.log.state, to });
    });
  }
}
