import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { PairingView } from '../../../main/contract/booths';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';

export function PairingCode({ code }: { code: string }): VNode {
  return <p class="pairing-code">{code}</p>;
}

export function PairingStep({ pairing }: { pairing: PairingView }): VNode {
  const cancel = (): unknown => send('cancel-joining', {});
  if (pairing.step !== 'comparing') {
    const hasFailed = pairing.step === 'failed';
    return (
      <div class="column booth-step">
        <p class={`lead ${hasFailed ? 'loss' : ''}`} role="alert">
          {hasFailed ? pairing.message : t`Calling the host…`}
        </p>
        <div class="row">
          <Button onPress={cancel}>{hasFailed ? t`Try again` : t`Cancel`}</Button>
        </div>
      </div>
    );
  }
  return (
    <div class="column booth-step">
      <p class="lead">{t`Does the Booths page of the host's desk show this same code?`}</p>
      <PairingCode code={pairing.code} />
      <p class={pairing.confirmed ? 'gain' : 'muted'} role="status">
        {pairing.confirmed
          ? t`Now tap Approve at the host.`
          : t`If it shows another code, or none, some other computer has answered.`}
      </p>
      <div class="row">
        <Button onPress={cancel}>{t`No, stop`}</Button>
        <Button
          look="gold"
          disabled={pairing.confirmed && t`That is done. Now tap Approve at the host.`}
          onPress={() => send('confirm-code', {})}
        >{t`Yes, the same`}</Button>
      </div>
    </div>
  );
}
