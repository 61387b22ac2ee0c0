import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HostingView, RefusedByBooth } from '../../../main/contract/booths';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { listText } from '../../shared/format';
import { Remark } from '../desk/remark';
import './booths.css';

const REFRESH_MS = 2000;

function refusalWords({ reason, boothName }: RefusedByBooth): string {
  return reason === 'behind'
    ? t`This copy of the fair lacks play that ${boothName} has seen, so it was paused and takes no booths. Use the computer that has that play, or restore its newest backup here.`
    : t`The fair was moved or restored elsewhere, and ${boothName} has followed it. This old copy was paused and takes no booths. Quit here, and use the new host.`;
}

/** For the desk's first page, where the organiser would otherwise see only a paused fair. */
export function HostingAlert(): VNode | null {
  const refused = useQuery('booths', {}, { everyMs: REFRESH_MS })?.refusedBy;
  return refused ? <Remark tone="failed">{refusalWords(refused)}</Remark> : null;
}

export function RefusedCard({ refused }: { refused: RefusedByBooth }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Remark tone="failed">{refusalWords(refused)}</Remark>
      <Button look="danger" onPress={() => setAsking(true)}>{t`Carry on with this copy`}</Button>
      {isAsking && (
        <Confirm
          title={t`Make this copy the one that counts?`}
          action={t`Carry on here`}
          onConfirm={() => send('carry-on-hosting', {})}
          onClose={() => setAsking(false)}
        >{t`Whatever was played only on the other copy will not count, and the booths will refuse that computer. Do this only if it is gone for good.`}</Confirm>
      )}
    </>
  );
}

export function OfferedBooths({ hosting }: { hosting: HostingView }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <li class="left-round setting">
      <p>
        <strong>{t`The restored fair had other booths.`}</strong>{' '}
        <span class="muted">{t`They were: ${listText(hosting.offeredBooths)}`}</span>
      </p>
      <Button
        look="quiet"
        onPress={() => send('take-over-booths', { accept: false })}
      >{t`Ignore`}</Button>
      <Button onPress={() => setAsking(true)}>{t`Take them over`}</Button>
      {isAsking && (
        <Confirm
          title={t`Take over the restored fair's booths?`}
          action={t`Take over`}
          onConfirm={() => send('take-over-booths', {})}
          onClose={() => setAsking(false)}
        >{t`They will follow this computer. Any booth that knows it only as a different host must then leave and join again.`}</Confirm>
      )}
    </li>
  );
}
