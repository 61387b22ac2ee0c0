import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { Keyboard, Lock, MonitorCheck, Power } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { JoinedView } from '../../../main/contract/booths';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { ask, send, shownView } from '../../link/booth';
import { ComputerPage } from '../computer/computer-page';
import { AddressEntry } from './address-entry';
import { ComputerPin } from './computer-pin';
import { ConfirmLeaving, LeaveFairButton } from './leave-fair';
import { linkView } from './link-view';

/** A PIN pad that someone walked away from must not hide the leaderboard. */
const CLOSE_UNUSED_AFTER_MS = 30_000;

export const isBoothStaffOpen = signal(false);

const close = (): void => void (isBoothStaffOpen.value = false);

export function BoothStaffButton({ iconOnly = false }: { iconOnly?: boolean }): VNode {
  const open = (): void => void (isBoothStaffOpen.value = true);
  return (
    <Button look="quiet" class="staff-button" label={t`Staff`} onPress={open}>
      <Lock size={24} /> {!iconOnly && t`Staff`}
    </Button>
  );
}

function Tools({ joined }: { joined: JoinedView }): VNode {
  const [tool, setTool] = useState<'address' | 'computer' | 'leave' | 'quit' | null>(null);
  const isFairOn = ['open', 'paused'].includes(shownView.value?.fair.state ?? '');
  const back = (): void => setTool(null);
  const moveTo = async (address: string): Promise<string | null> => {
    const reply = await ask('set-host-address', { address });
    if (reply.ok) close();
    return reply.ok ? null : refusalText(reply);
  };
  if (tool === 'leave') return <ConfirmLeaving onClose={back} />;
  if (tool === 'quit') {
    return (
      <Confirm
        title={t`Quit while the fair is on?`}
        action={t`Quit anyway`}
        onConfirm={() => send('quit', {})}
        onClose={back}
      >{t`Nobody can use this booth until Chance Fair is started here again. The fair goes on at the host.`}</Confirm>
    );
  }
  if (tool === 'address') {
    return (
      <Dialog key={tool} title={t`Where is the host?`} onClose={back}>
        <AddressEntry onAddress={moveTo} />
      </Dialog>
    );
  }
  if (tool === 'computer') {
    return (
      <Dialog key={tool} title={t`This computer`} onClose={back}>
        <div class="column booth-computer">
          <ComputerPage />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={joined.name} onClose={close}>
      <p class="lead">{t`This computer has joined the host at ${joined.address}.`}</p>
      <div class="booth-tools">
        <Button onPress={() => setTool('address')}>
          <Keyboard size={28} /> {t`Type the host's address`}
        </Button>
        {/* Its sound check plays at the fair's volume, which only the host knows. */}
        <Button
          disabled={!shownView.value && t`This page needs the host. Wait until the link is back.`}
          onPress={() => setTool('computer')}
        >
          <MonitorCheck size={28} /> {t`This computer`}
        </Button>
        <Button onPress={() => (isFairOn ? setTool('quit') : send('quit', {}))}>
          <Power size={28} /> {t`Quit`}
        </Button>
        <LeaveFairButton onPress={() => setTool('leave')} />
      </div>
    </Dialog>
  );
}

/** What an organiser can do at a joined computer without the host's help. */
export function BoothStaff({ joined }: { joined: JoinedView }): VNode {
  const isUnlocked = linkView.value?.unlocked;
  useEffect(
    () => () => {
      close();
      void ask('lock-computer', {});
    },
    [],
  );
  useEffect(() => {
    const timer = isUnlocked ? undefined : setTimeout(close, CLOSE_UNUSED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isUnlocked]);
  if (isUnlocked) return <Tools joined={joined} />;
  return (
    <Dialog title={t`Staff only`} onClose={close}>
      <ComputerPin />
    </Dialog>
  );
}
