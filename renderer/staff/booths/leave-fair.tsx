import { t } from '@lingui/core/macro';
import { Unplug } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send } from '../../link/booth';

export function LeaveFairButton({ onPress }: { onPress: () => void }): VNode {
  return (
    <Button look="danger" onPress={onPress}>
      <Unplug size={28} /> {t`Leave the fair`}
    </Button>
  );
}

export function ConfirmLeaving({ onClose }: { onClose: () => void }): VNode {
  return (
    <Confirm
      title={t`Leave the fair?`}
      action={t`Leave it`}
      onConfirm={() => send('leave-fair', {})}
      onClose={onClose}
    >{t`Everyone's money stays safe at the host. To come back, this computer must be approved there again.`}</Confirm>
  );
}
