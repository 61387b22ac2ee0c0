import { t } from '@lingui/core/macro';
import { Drama } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../controls/button';
import { Confirm } from '../../../controls/dialog';
import { send, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { showFairPage } from '../desk-page';
import { SettingsQuestion } from './settings-question';

async function start(): Promise<void> {
  if (await send('start-rehearsal', {}))
    showFairPage(t`This is a rehearsal. Nothing in it counts.`);
}

async function end(keepRehearsalSettings: boolean): Promise<void> {
  if (await send('end-rehearsal', { keepRehearsalSettings }))
    showFairPage(t`This is the real fair.`);
}

function Ending({ onClose }: { onClose: () => void }): VNode | null {
  const fairs = useQuery('list-fairs', {});
  if (!fairs) return null;
  if (!fairs.some(({ isWaiting }) => isWaiting)) {
    const answer = (keepRehearsalSettings: boolean): Promise<void> => {
      onClose();
      return end(keepRehearsalSettings);
    };
    return <SettingsQuestion fairs={fairs} onAnswer={answer} onClose={onClose} />;
  }
  return (
    <Confirm
      title={t`Back to the real fair?`}
      action={t`End it`}
      onConfirm={() => end(false)}
      onClose={onClose}
    >{t`The rehearsal's players, money, tickets and settings stay behind. The real fair comes back just as you left it.`}</Confirm>
  );
}

/** Goes into a rehearsal, or back out of one. */
export function RehearsalButton(): VNode {
  const { rehearsal } = view().fair;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button onPress={() => setAsking(true)}>
        <Drama size={28} /> {rehearsal ? t`End the rehearsal` : t`Start a rehearsal`}
      </Button>
      {isAsking && rehearsal && <Ending onClose={close} />}
      {isAsking && !rehearsal && (
        <Confirm
          title={t`Start a rehearsal?`}
          action={t`Rehearse`}
          onConfirm={start}
          onClose={close}
        >{t`It has the same settings, but its own players and money. The real fair waits, untouched, until you end the rehearsal.`}</Confirm>
      )}
    </>
  );
}
