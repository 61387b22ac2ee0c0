import { t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_CAP_CENTS } from '../../../main/contract/commands/phones';
import type { DeviceLine, PhoneHostingView } from '../../../main/contract/commands/phones';
import { moneyText } from '../../../main/contract/money';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { NumberDialog } from '../../controls/stepper';
import { TextDialog } from '../../controls/text-dialog';
import { ask, send } from '../../link/booth';
import { whyFinal } from '../desk/why-final';
import { Connection } from './connection';
import { InvitationDialog, usualCapCents } from './device-invitation';
import type { Invited } from './device-invitation';

function DeviceRow(props: { device: DeviceLine; onCap: () => void; onEnd: () => void }): VNode {
  const { name, ended, isConnected, roundIsOpen, paidCents, capCents, takenCents } = props.device;
  const [paid, cap, taken] = [moneyText(paidCents), moneyText(capCents), moneyText(takenCents)];
  return (
    <li>
      <div>
        <Name name={name} />{' '}
        <small class={!ended && paidCents >= 0.9 * capCents ? 'loss' : 'muted'}>
          {t`Paid out ${paid} of ${cap}. Took in ${taken}.`}
        </small>
      </div>
      {ended ? (
        <small class="desk-tag muted">{ended === 'lapsed' ? t`Lapsed` : t`Signed out`}</small>
      ) : (
        <>
          <Connection isConnected={isConnected} />
          <Button label={t`Limit for ${name}`} onPress={props.onCap}>{t`Limit`}</Button>
          <Button label={t`Revoke ${name}`} onPress={props.onEnd}>{t`Revoke`}</Button>
        </>
      )}
      {ended && roundIsOpen && <Button onPress={props.onEnd}>{t`Call off its round`}</Button>}
    </li>
  );
}

interface DevicesSheetProps {
  hosting: PhoneHostingView;
  devices: DeviceLine[];
  refresh: () => void;
}

export function DevicesSheet({ hosting, devices, refresh }: DevicesSheetProps): VNode {
  const [isNaming, setNaming] = useState(false);
  const [invited, setInvited] = useState<Invited | null>(null);
  const [capping, setCapping] = useState<DeviceLine | null>(null);
  const [ending, setEnding] = useState<DeviceLine | null>(null);
  const invite = async (name: string): Promise<string | null> => {
    const capCents = usualCapCents('dealer');
    const reply = await ask('invite-device', { name, capCents });
    if (!reply.ok) return refusalText(reply);
    setNaming(false);
    setInvited({ name, capCents, link: reply.result.link });
    return null;
  };
  return (
    <section class="sheet">
      <div class="row phones-heading">
        <h3>{t`Dealers' devices`}</h3>
        <Button
          disabled={whyFinal() || (!hosting.link && t`Switch phones on first.`)}
          onPress={() => setNaming(true)}
        >
          <Plus size={26} /> {t`Add a device`}
        </Button>
      </div>
      {devices.length === 0 ? (
        <p class="muted">{t`A volunteer's own phone or tablet can run a real table or the cashier. It needs no PIN, and cannot make corrections.`}</p>
      ) : (
        <ul class="scrolls phone-list" aria-label={t`Dealers' devices`} tabIndex={0}>
          {devices.map((device) => (
            <DeviceRow
              key={device.phoneId}
              device={device}
              onCap={() => setCapping(device)}
              onEnd={() => setEnding(device)}
            />
          ))}
        </ul>
      )}
      {isNaming && (
        <TextDialog
          title={t`Whose device is it?`}
          label={t`The name for its entries`}
          action={t`Show the code`}
          onText={invite}
          onClose={() => setNaming(false)}
        />
      )}
      {invited && <InvitationDialog {...invited} onClose={() => setInvited(null)} />}
      {capping && (
        <NumberDialog
          label={t`The most that ${{ name: capping.name }} may pay out in all`}
          min={0}
          max={MOST_CAP_CENTS / 100}
          show={(whole) => moneyText(whole * 100)}
          onChange={(whole) =>
            send('cap-device', { phoneId: capping.phoneId, capCents: whole * 100 }).then(refresh)
          }
          onClose={() => setCapping(null)}
        />
      )}
      {ending && (
        <Confirm
          title={ending.ended ? t`Call the round off?` : t`Revoke ${{ name: ending.name }}?`}
          action={ending.ended ? t`Call it off` : t`Revoke`}
          onConfirm={() => send('end-phone', { phoneId: ending.phoneId }).then(refresh)}
          onClose={() => setEnding(null)}
        >
          {t`Any round on its table is called off, and the stakes go back. Its entries stay in the books.`}
        </Confirm>
      )}
    </section>
  );
}
