import { plural, t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_CAP_CENTS } from '../../../main/contract/commands/phones';
import type { DeviceLine, PhoneHostingView } from '../../../main/contract/commands/phones';
import { moneyText } from '../../../main/contract/money';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { NumberDialog } from '../../controls/stepper';
import { TextDialog } from '../../controls/text-dialog';
import { ask, send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { QrCode } from '../../shared/phones/qr-code';
import { whyFinal } from '../desk/why-final';
import { Connection } from './connection';

/** About what a full table pays out in two hours, counted in starting balances. */
const CAP_IN_STARTS = 20;
/** Top-ups count too, and a cashier may take one from every guest. */
const CAP_WITH_TOP_UPS = 200;
const WATCH_INVITATION_MS = 500;

export function usualCapCents(): number {
  return Math.min(CAP_IN_STARTS * view().fair.settings.startingCents, MOST_CAP_CENTS);
}

export interface Invited {
  /** For a keeper's device. */
  stallId?: number;
  name: string;
  link: string;
  capCents: number;
}

/** The code must not outlive the screen that shows it, or a photograph of it would do. */
export function InvitationDialog(props: Invited & { onClose: () => void }): VNode {
  const { name, link, capCents, onClose } = props;
  const hosting = useQuery('phones', {}, { everyMs: WATCH_INVITATION_MS });
  const isOver = hosting?.invitationMs === null;
  useEffect(() => void (isOver && onClose()), [isOver]);
  useEffect(() => () => void ask('withdraw-invitation', {}), []);
  const seconds = Math.ceil((hosting?.invitationMs ?? 0) / 1000);
  const cap = moneyText(capCents);
  return (
    <Dialog title={t`Code for ${name}`} onClose={onClose}>
      <div class="device-invitation">
        <QrCode text={link} label={t`QR code for a dealer's device`} />
        <div class="column">
          <p>
            {props.stallId
              ? t`Whoever scans it first keeps this stall, and can do nothing else. Keep it out of the players' sight.`
              : t`Whoever scans it first can run a real table and the cashier, and pay out up to ${cap}. Keep it out of the players' sight.`}
          </p>
          <p class="muted" role="timer">
            {seconds > 0 &&
              plural(seconds, {
                one: 'It works once, for # more second.',
                other: 'It works once, for # more seconds.',
              })}
          </p>
        </div>
      </div>
    </Dialog>
  );
}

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
    const { startingCents, topUps } = view().fair.settings;
    const starts = topUps.length > 0 ? CAP_WITH_TOP_UPS : CAP_IN_STARTS;
    const capCents = Math.min(starts * startingCents, MOST_CAP_CENTS);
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
