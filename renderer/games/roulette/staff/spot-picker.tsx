import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pocket } from '../../../../main/contract/games/roulette';
import { sayAll } from '../../../../main/contract/refusal';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import type { SpotPickerProps } from '../../staff-screen';
import { NumberGrid } from './number-grid';

export function SpotPicker({ preview: { play }, onPick, onClose }: SpotPickerProps): VNode | null {
  const [pocket, setPocket] = useState<Pocket | null>(null);
  if (play.kind !== 'wheel') return null;
  const spots = play.spots
    .filter(({ pockets }) => pocket !== null && pockets.includes(pocket))
    .sort((a, b) => a.pockets.length - b.pockets.length);
  return (
    <Dialog title={t`Where did the chips lie?`} onClose={onClose} class="change-round">
      <NumberGrid wheel={play.wheel} chosen={pocket} onChoose={setPocket} />
      <div class="change-spots" role="group" aria-label={t`Bets on that number`}>
        {spots.map(({ id, name, words }) => (
          <Button key={id} onPress={() => onPick(id)}>
            {sayAll(words ?? name)}
          </Button>
        ))}
        {pocket === null && <p class="lead muted">{t`Tap any number that the bet covers.`}</p>}
      </div>
    </Dialog>
  );
}
