import { signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { Show } from '../../games/game-screen';
import { BackdropScene } from '../../shared/backdrop';
import { prefersStillness } from '../../stage/timeline';

const CENTRE = { x: 640, y: 545 };
const ADMIRE_MS = 4500;

export class AttractScene extends BackdropScene {
  readonly caption = signal('');

  /** Has a game play for show, leaves the result up for a while, and clears it away. */
  async play(attract: (show: Show) => Promise<string>, turn: number): Promise<void> {
    const layer = this.root.addChild(new Container());
    this.caption.value = await attract({ layer, timeline: this.timeline, centre: CENTRE, turn });
    await new Promise((resolve) => setTimeout(resolve, ADMIRE_MS * (prefersStillness() ? 3 : 1)));
    this.caption.value = '';
    await this.timeline.dismiss(layer, { x: 0, y: 0 }, 400);
  }
}
