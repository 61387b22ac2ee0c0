import { Easing } from '@tweenjs/tween.js';
import type { CardName } from '../../../../main/contract/games/cards';
import { placed, slab, stroke } from '../../../pieces/brush';
import { CARD_HEIGHT, CARD_WIDTH, paintCard } from '../../../pieces/card-art';
import { PALETTE } from '../../../stage/theme';
import { mix, phase, scatter, Stamps } from './device-art';
import type { Cue, DeviceArt } from './device-art';

const PITCH = CARD_WIDTH + 10;
const DECK = { y: -100, angle: Math.PI / 2, size: 0.8 };
const ROW_Y = 62;

export function cardsArt(count: number): DeviceArt {
  const stamps = new Stamps();
  const dealtAt = (index: number): number => (index / count) * 0.35;
  const turnedAt = (index: number): number => 0.45 + (index / count) * 0.52;
  return {
    size: { width: Math.max(2, count) * PITCH + 30, height: 330 },
    draw(brush, { faces, progress }) {
      stamps.fit(brush);
      const drawCard = (face: CardName | 'back', width: number, height = width): void => {
        brush.scale(width, height);
        stamps.draw(brush, face, (scale) => paintCard(face, scale));
      };
      for (const lift of [0, 3, 6])
        placed(brush, 0, DECK.y - lift, DECK.angle, () => drawCard('back', DECK.size));
      for (let index = 0; index < count; index++) {
        const x = (index - (count - 1) / 2) * PITCH;
        const place = slab(
          x - CARD_WIDTH / 2 + 6,
          ROW_Y - CARD_HEIGHT / 2 + 6,
          CARD_WIDTH - 12,
          CARD_HEIGHT - 12,
          9,
        );
        stroke(brush, place, `${PALETTE.brass}88`, 2);
        const dealt = Easing.Cubic.Out(phase(progress, dealtAt(index), dealtAt(index) + 0.16));
        if (!faces || dealt === 0) continue;
        const turn = phase(progress, turnedAt(index), turnedAt(index) + 0.1) * Math.PI;
        const angle = mix(DECK.angle, (scatter(faces, index) - 0.5) * 0.08, dealt);
        placed(brush, x * dealt, mix(DECK.y - 6, ROW_Y, dealt), angle, () => {
          const size = mix(DECK.size, 1, dealt) + 0.1 * Math.sin(turn);
          const face = turn > Math.PI / 2 ? (faces[index] as CardName) : 'back';
          drawCard(face, size * Math.max(0.01, Math.abs(Math.cos(turn))), size);
        });
      }
    },
    cues: (faces) =>
      faces.flatMap((_, index): Cue[] => [
        [dealtAt(index) + 0.01, 'slide'],
        [turnedAt(index), 'flip'],
      ]),
  };
}
