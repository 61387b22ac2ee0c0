// The desk's Phones page: the switch and the way in on the left, and who is in on the right.
import { plural, t } from '@lingui/core/macro';
import { Smartphone } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PhoneHostingView } from '../../../main/contract/commands/phones';
import type { InputOf } from '../../../main/contract/requests';
import { Button } from '../../controls/button';
import { offOn } from '../../controls/choice';
import { Confirm, Dialog } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { TypedAddress } from '../../shared/phones/join-card';
import { QrCode } from '../../shared/phones/qr-code';
import { linkView } from '../booths/link-view';
import { ChoiceRow } from '../desk/settings/rows';
import { DevicesSheet } from './devices-sheet';
import { PhonesSheet } from './phones-sheet';
import './phones.css';

const REFRESH_MS = 1000;

interface HostingProps {
  hosting: PhoneHostingView;
  refresh: () => void;
}

function Reach({ isReached, connectedCount }: PhoneHostingView): VNode {
  return (
    <p class={isReached ? 'gain' : 'muted'} role="status">
      {isReached
        ? plural(connectedCount, {
            0: 'A phone has got through. None is connected now.',
            one: '# phone is connected.',
            other: '# phones are connected.',
          })
        : t`No phone has got through yet.`}
    </p>
  );
}

function WhatToTry(): VNode {
  return (
    <section class="sheet">
      <h3>{t`Try your own phone. If nothing opens:`}</h3>
      <ol class="phones-tips">
        <li>{t`Put the phone on the same Wi-Fi as this computer, and switch off its mobile data and any VPN.`}</li>
        <li>{t`Allow Chance Fair through this computer's firewall. On Windows, that needs an administrator.`}</li>
        <li>{t`Guest and school Wi-Fi often keep devices apart. Ask IT about "client isolation".`}</li>
        <li>{t`Or bring a router of your own. It needs no internet.`}</li>
      </ol>
    </section>
  );
}

function HostingSheet({ hosting, refresh }: HostingProps): VNode {
  const { isOn, link, typed, trouble, adapters, adapter, connectedCount } = hosting;
  const [dialog, setDialog] = useState<'stop' | 'key' | 'network' | null>(null);
  const close = (): void => setDialog(null);
  const maySignUp = view().fair.settings.joining === 'anyone';
  const host = (on: boolean): unknown => send('host-phones', { on }).then(refresh);
  const change = (changes: InputOf<'change-phones'>): unknown =>
    send('change-phones', changes).then(refresh);
  return (
    <section class="sheet">
      <h3>{t`Phones as seats`}</h3>
      <ChoiceRow
        label={t`Let phones join`}
        hint={t`Nothing to install, and no internet needed`}
        options={offOn()}
        value={isOn}
        onChoose={(on) => (!on && connectedCount > 0 ? setDialog('stop') : host(on))}
      />
      {trouble && (
        <p class="loss" role="alert">
          {trouble}
        </p>
      )}
      {link && typed ? (
        <>
          <div class="phones-link">
            <QrCode text={link} label={t`QR code to join`} />
            <div class="column">
              <TypedAddress typed={typed} />
              <Reach {...hosting} />
              <div class="row desk-actions">
                <Button onPress={() => setDialog('key')}>{t`New key`}</Button>
                {adapters.length > 1 && (
                  <Button onPress={() => setDialog('network')}>{t`Network`}</Button>
                )}
              </div>
            </div>
          </div>
          {maySignUp && (
            <ChoiceRow
              label={t`Approve newcomers`}
              hint={t`Those who sign up on a phone wait for you`}
              options={offOn()}
              value={hosting.approval}
              onChoose={(approval) => change({ approval })}
            />
          )}
          <ChoiceRow
            label={t`Print tickets as links`}
            hint={t`They work only while this address lasts`}
            options={offOn()}
            value={hosting.ticketLinks}
            onChoose={(ticketLinks) => change({ ticketLinks })}
          />
          {maySignUp && (
            <p class="muted desk-small desk-foot">
              {t`One browser signs up once, but only a fair by ticket stops a determined cheat from getting a second start.`}
            </p>
          )}
        </>
      ) : (
        <div class="column muted phones-off">
          <Smartphone size={96} />
          <p>{t`Each player gets a table of their own on a phone or Chromebook, with the same money and the same leaderboard.`}</p>
        </div>
      )}
      {dialog === 'stop' && (
        <Confirm
          title={t`Switch phones off?`}
          action={t`Switch off`}
          onConfirm={() => host(false)}
          onClose={close}
        >
          {t`Phones take no bets until you switch them on again. Their hands and money are kept.`}
        </Confirm>
      )}
      {dialog === 'key' && (
        <Confirm
          title={t`Change the key?`}
          action={t`Change it`}
          onConfirm={() => change({ renewKey: true })}
          onClose={close}
        >
          {t`The old QR code and address let nobody new in. Tickets, and those who have joined, carry on.`}
        </Confirm>
      )}
      {dialog === 'network' && (
        <Dialog title={t`Which network are the phones on?`} onClose={close}>
          <div class="desk-list scrolls phones-adapters">
            {adapters.map(({ name, address, isVirtual }) => (
              <Button
                key={address}
                look="quiet"
                pressed={name === adapter}
                onPress={() => Promise.resolve(change({ adapter: name })).then(close)}
              >
                <bdi class="one-line">{name}</bdi>{' '}
                {isVirtual && <small class="desk-tag">{t`Virtual`}</small>} <span>{address}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function PhonesPage(): VNode | null {
  const [changeCount, setChangeCount] = useState(0);
  const [search, setSearch] = useState('');
  const refresh = (): void => setChangeCount((count) => count + 1);
  const when = { on: changeCount, everyMs: REFRESH_MS };
  const hosting = useQuery('phones', {}, when);
  const list = useQuery('list-phones', { search }, when);
  if (linkView.value?.joined)
    return <p class="sheet">{t`Phones are managed at the computer that hosts the fair.`}</p>;
  if (!hosting || !list) return null;
  const isUntried =
    hosting.link && !hosting.isReached && list.playerCount + list.waiting.length === 0;
  return (
    <div class="sheets phones-page">
      <HostingSheet {...{ hosting, refresh }} />
      <div class="column">
        {isUntried ? <WhatToTry /> : <PhonesSheet {...{ list, search, setSearch, refresh }} />}
        <DevicesSheet {...{ hosting, refresh }} devices={list.devices} />
      </div>
    </div>
  );
}
