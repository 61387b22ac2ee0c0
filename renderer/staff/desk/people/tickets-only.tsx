import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Settings } from '../../../../main/contract/settings';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { changeSettings } from '../settings/rows';

/** Asked when a list has been imported into a fair that anyone may join. */
export function TicketsOnlyQuestion({ onClose }: { onClose: () => void }): VNode {
  const choose = (joining: Settings['joining']) => async (): Promise<void> => {
    await changeSettings({ joining });
    onClose();
  };
  return (
    <Dialog title={t`Join by ticket only?`} onClose={onClose} class="confirm">
      <p class="lead">{t`If anyone may sign up at the screen, someone on your list can take another name and get the starting money twice. With tickets only, latecomers get a blank spare.`}</p>
      <div class="row">
        <Button
          detail={t`No tickets needed`}
          onPress={choose('anyone')}
        >{t`Anyone may join`}</Button>
        <Button
          look="gold"
          detail={t`Recommended`}
          onPress={choose('tickets')}
        >{t`Tickets only`}</Button>
      </div>
    </Dialog>
  );
}
