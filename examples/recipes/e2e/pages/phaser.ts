import Phaser from 'phaser';
import { WalkScene } from '../../phaser/walk-scene';

const scene = new WalkScene();
new Phaser.Game({ type: Phaser.CANVAS, width: 480, height: 240, scene });
Object.assign(window, { scene });
