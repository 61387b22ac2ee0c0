import { signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { CardName } from '../../../main/contract/games/cards';
import { colourOf, WHEELS } from '../../../main/contract/games/roulette';
import type { WheelName } from '../../../main/contract/games/roulette';
import { Wheel } from '../../games/roulette/wheel';
import { CardSprite } from '../../pieces/card-sprite';
import { ChipStack } from '../../pieces/chip-stack';
import { burstSparkles } from '../../pieces/sparkles';
import { BackdropScene } from '../../shared/backdrop';
import { place, prefersStillness } from '../../stage/timeline';

const CENTRE = { x: 640, y: 545 };
const ADMIRE_MS = 4500;

/** Shown for their looks: no round is played, and nobody wins anything. */
const HANDS: { cards: CardName[]; caption: string }[] = [
  { cards: ['As', 'Kh'], caption: 'Blackjack!' },
  { cards: ['7d', '4c', 'Qs'], caption: 'Twenty-one!' },
  { cards: ['Ad', 'Jc'], caption: 'Blackjack!' },
];

export class AttractScene extends BackdropScene {
  readonly caption = signal('');

  constructor(private readonly wheelName: WheelName) {
    super();
  }

  async dealHand(turn: number): Promise<void> {
    const { cards, caption } = HANDS[turn % HANDS.length] ?? { cards: [], caption: '' };
    const show = this.root.addChild(new Container());
    for (const [index, cents] of [17_500, 4500, 2000, 3400].entries()) {
      const stack = show.addChild(new ChipStack().show(cents));
      const side = index < 2 ? -1 : 1;
      const pose = {
        x: CENTRE.x + side * (340 + (index % 2) * 84),
        y: CENTRE.y + 40 + (index % 2) * 76,
        scale: 1.3,
      };
      place(stack, { ...pose, x: pose.x + side * 80, alpha: 0 });
      void this.timeline.move(stack, pose, 700);
    }
    for (const [index, name] of cards.entries()) {
      if (this.timeline.isOver) return;
      const card = show.addChild(new CardSprite(2));
      const fromMiddle = index - (cards.length - 1) / 2;
      place(card, { x: 1250, y: 260, rotation: 1.2, alpha: 0 });
      const pose = {
        x: CENTRE.x + fromMiddle * 140,
        y: CENTRE.y - 10 + Math.abs(fromMiddle) * 14,
        rotation: fromMiddle * 0.17,
        scale: 2,
      };
      await this.timeline.move(card, pose, 600);
      card.turnTo(name, this.timeline, 450);
      await this.timeline.pause(450);
    }
    burstSparkles(this.root, this.timeline, CENTRE);
    await this.linger(show, caption);
  }

  async spinWheel(): Promise<void> {
    const pockets = WHEELS[this.wheelName];
    const pocket = pockets[Math.floor(Math.random() * pockets.length)] ?? '0';
    const show = this.root.addChild(new Container());
    const wheel = show.addChild(new Wheel(this.wheelName));
    place(wheel, { ...CENTRE, scale: 0.78 });
    place(show, { x: 0, y: 0, alpha: 0 });
    void this.timeline.move(show, { x: 0, y: 0 }, 500);
    await wheel.spin(pocket, this.timeline, 6500, true);
    await this.linger(show, `${pocket} ${colourOf(pocket)}`);
  }

  private async linger(show: Container, caption: string): Promise<void> {
    this.caption.value = caption;
    await new Promise((resolve) => setTimeout(resolve, ADMIRE_MS * (prefersStillness() ? 3 : 1)));
    this.caption.value = '';
    await this.timeline.dismiss(show, { x: 0, y: 0 }, 400);
  }
}
