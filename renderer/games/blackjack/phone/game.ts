import { msg } from '@lingui/core/macro';
import { Spade } from 'lucide-preact';
import type { PhoneGame } from '../../../phone/game';

export const blackjackOnPhone: PhoneGame = {
  name: msg`Blackjack`,
  pitch: msg`Beat the dealer to 21. Your choices count.`,
  Icon: Spade,
  load: async () => (await import('./screens')).load(),
  dealer: {
    ways: [
      {
        mode: 'quick',
        name: msg`Real cards, quick`,
        detail: msg`You know the game. One tap a seat says who won`,
      },
      {
        mode: 'guided',
        name: msg`Real cards, guided`,
        detail: msg`Tap each card. The screen says what comes next`,
      },
    ],
    load: () => import('./dealer'),
  },
};
