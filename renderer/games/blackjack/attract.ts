import { msg } from '@lingui/core/macro';
import type { CardName } from '../../../main/contract/games/cards';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { must } from '../../../main/contract/refusal';
import { CardSprite } from '../../pieces/card-sprite';
import { ChipStack } from '../../pieces/chip-stack';
import { burstSparkles } from '../../pieces/sparkles';
import { place } from '../../stage/timeline';
import { tray } from '../../pieces/tray';
import type { Show } from '../game-screen';

/** Shown for their looks: no round is played, and nobody wins anything. */
const HANDS: { cards: CardName[]; caption: Message }[] = [
  { cards: ['As', 'Kh'], caption: msg`Blackjack!` },
  { cards: ['7d', '4c', 'Qs'], caption: msg`Twenty-one!` },
  { cards: ['Ad', 'Jc'], caption: msg`Blackjack!` },
];

export async function dealForShow({ layer, timeline, centre, turn }: Show): Promise<string> {
  const { cards, caption } = must(HANDS[turn % HANDS.length], 'hand');
  const [least, second, third, most] = tray();
  const stacks = [7 * most, most + 2 * third, 2 * third, most + second + 4 * least];
  for (const [index, cents] of stacks.entries()) {
    const stack = layer.addChild(new ChipStack().show(cents));
    const side = index < 2 ? -1 : 1;
    const pose = {
      x: centre.x + side * (340 + (index % 2) * 84),
      y: centre.y + 40 + (index % 2) * 76,
      scale: 1.3,
    };
    place(stack, { ...pose, x: pose.x + side * 80, alpha: 0 });
    void timeline.move(stack, pose, 700);
  }
  for (const [index, name] of cards.entries()) {
    if (timeline.isOver) return '';
    const card = layer.addChild(new CardSprite(2));
    const fromMiddle = index - (cards.length - 1) / 2;
    place(card, { x: 1250, y: 260, rotation: 1.2, alpha: 0 });
    const pose = {
      x: centre.x + fromMiddle * 140,
      y: centre.y - 10 + Math.abs(fromMiddle) * 14,
      rotation: fromMiddle * 0.17,
      scale: 2,
    };
    await timeline.move(card, pose, 600);
    card.turnTo(name, timeline, 450);
    await timeline.pause(450);
  }
  burstSparkles(layer, timeline, centre);
  return say(caption);
}
