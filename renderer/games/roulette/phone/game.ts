import { msg } from '@lingui/core/macro';
import { LoaderPinwheel } from 'lucide-preact';
import type { PhoneGame } from '../../../phone/game';

export const rouletteOnPhone: PhoneGame = {
  name: msg`Roulette`,
  pitch: msg`Pick your numbers. It is all luck.`,
  Icon: LoaderPinwheel,
  load: async () => (await import('./screens')).screens,
  dealer: {
    ways: [
      {
        mode: 'wheel',
        name: msg`A real wheel`,
        detail: msg`You spin, then tap the winning number`,
      },
    ],
    load: () => import('./dealer'),
  },
};
