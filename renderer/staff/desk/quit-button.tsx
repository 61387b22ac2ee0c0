import { t } from '@lingui/core/macro';
import { Power } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { linkView } from '../booths/link-view';

export function QuitButton(): VNode {
  const [isAsking, setAsking] = useState(false);
  const { state } = view().fair;
  const quit = (): Promise<unknown> => send('quit', {});
  return (
    <>
      <Button
        look="quiet"
        onPress={state === 'open' || state === 'paused' ? () => setAsking(true) : quit}
      >
        <Power size={24} /> {t`Quit`}
      </Button>
      {isAsking && (
        <Confirm
          title={t`Quit while the fair is on?`}
          action={t`Quit anyway`}
          onConfirm={quit}
          onClose={() => setAsking(false)}
        >
          {linkView.value?.joined
            ? t`Nobody can use this booth until Chance Fair is started here again. The fair goes on at the host.`
            : t`Play stops at every screen until Chance Fair is started again. Everything is saved. To give this screen back to the players, use Lock.`}
        </Confirm>
      )}
    </>
  );
}
