import { msg } from '@lingui/core/macro';
import { Store } from 'lucide-preact';
import type { PhoneGame } from '../../../phone/game';

export const stallOnPhone: PhoneGame = {
  name: msg`Stall game`,
  pitch: msg`Invented by a team at this fair.`,
  Icon: Store,
  load: async () => (await import('./screens')).loadScreens(),
};
