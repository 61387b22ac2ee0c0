// The desk's Booths page: hosting other computers, approving them, or joining another's fair.
import { select, t } from '@lingui/core/macro';
import { Network } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HostingView, JoinedView, LeftRound } from '../../../main/contract/booths';
import { Button } from '../../controls/button';
import { Choice, offOn } from '../../controls/choice';
import { Confirm } from '../../controls/dialog';
import { inline } from '../../controls/inline';
import { onPush, send } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { BoothDialog } from './booth-dialog';
import { ApplicantCard, BoothRow, LeftRoundCard } from './booth-list';
import { OfferedBooths, RefusedCard } from './hosting-alert';
import { JoinDialog } from './join-fair';
import { ConfirmLeaving, LeaveFairButton } from './leave-fair';
import { linkView } from './link-view';
import './booths.css';

const REFRESH_MS = 2000;

function HostAddresses({ hosting: { addresses, computer } }: { hosting: HostingView }): VNode {
  if (addresses.length === 0) {
    return (
      <p class="loss">{t`This computer is on no network. Join the Wi-Fi, or plug in a cable.`}</p>
    );
  }
  return (
    <>
      <p>
        {inline(
          { host: <strong>{computer}</strong> },
          ({ host }) =>
            t`On each other computer, tap "Join a fair" and choose ${host}. If it is not listed, type this address:`,
        )}
      </p>
      <ul class="host-addresses" aria-label={t`This computer's address`}>
        {addresses.slice(0, 6).map((address) => (
          <li key={address}>{address}</li>
        ))}
      </ul>
    </>
  );
}

function HostSheets({ hosting }: { hosting: HostingView }): VNode {
  const { isOn, trouble, booths, refusedBy } = hosting;
  const [dialog, setDialog] = useState<'join' | 'stop' | null>(null);
  const close = (): void => setDialog(null);
  const host = (on: boolean): unknown => send('host-booths', { on });
  const isInUse = booths.some(({ connected }) => connected);
  return (
    <div class="column">
      <section class="sheet">
        <h3>{t`Host other booths`}</h3>
        <div class="setting">
          <span class="muted">{t`This computer keeps all the money and runs every table.`}</span>
          <Choice
            label={t`Host other booths`}
            options={offOn()}
            value={isOn}
            onChoose={(on) => (!on && isInUse ? setDialog('stop') : host(on))}
          />
        </div>
        {trouble && (
          <p class="loss" role="alert">
            {trouble}
          </p>
        )}
        {isOn && !trouble && !refusedBy && <HostAddresses hosting={hosting} />}
        {refusedBy ? (
          <RefusedCard refused={refusedBy} />
        ) : (
          <ul class="column muted hosting-tips">
            <li>{t`Every computer needs Chance Fair, and the same Wi-Fi or cable.`}</li>
            <li>{t`If the firewall asks, allow Chance Fair. No internet is needed.`}</li>
            <li>{t`Keep this computer on: without it, the other booths take no bets.`}</li>
          </ul>
        )}
      </section>
      <section class="sheet">
        <h3>{t`Or join another computer`}</h3>
        <p class="muted">
          {isOn
            ? t`A host cannot also join another fair.`
            : t`This one becomes a table, a dealer's station or a leaderboard there. Its own fair is paused and kept.`}
        </p>
        <Button
          disabled={isOn && t`Switch off "Host other booths" first.`}
          onPress={() => setDialog('join')}
        >{t`Join a fair`}</Button>
      </section>
      {dialog === 'join' && <JoinDialog onClose={close} />}
      {dialog === 'stop' && (
        <Confirm
          title={t`Stop hosting?`}
          action={t`Stop`}
          onConfirm={() => host(false)}
          onClose={close}
        >{t`The other booths take no bets until you switch it on again.`}</Confirm>
      )}
    </div>
  );
}

function JoinedSheet({ joined }: { joined: JoinedView }): VNode {
  const { station, address } = joined;
  const [isLeaving, setLeaving] = useState(false);
  return (
    <div class="column">
      <section class="sheet">
        <h3>{t`This is ${joined.name}`}</h3>
        <p>
          {select(station, {
            dealer: `It is a dealer's station of the host at ${address}.`,
            leaderboard: `It is a leaderboard of the host at ${address}.`,
            other: `It is a table of the host at ${address}.`,
          })}
        </p>
        <p class="muted">{t`Booths are approved and revoked at the host, and files are saved there.`}</p>
        <LeaveFairButton onPress={() => setLeaving(true)} />
      </section>
      {isLeaving && <ConfirmLeaving onClose={() => setLeaving(false)} />}
    </div>
  );
}

export function BoothsPage(): VNode | null {
  const [changeCount, setChangeCount] = useState(0);
  const [openId, setOpenId] = useState<string | null>(null);
  const [left, setLeft] = useState<LeftRound | null>(null);
  const refresh = (): void => setChangeCount((count) => count + 1);
  useEffect(() => onPush(({ topic }) => topic === 'booths' && refresh()), []);
  const hosting = useQuery('booths', {}, { on: changeCount, everyMs: REFRESH_MS });
  const joined = linkView.value?.joined;
  if (!hosting) return null;
  const { applicants, leftRounds, booths } = hosting;
  const open = booths.find(({ boothId }) => boothId === openId);
  return (
    <div class="sheets booths-page">
      {joined ? <JoinedSheet joined={joined} /> : <HostSheets hosting={hosting} />}
      <section class="sheet">
        <h3>{joined ? t`The host's booths` : t`Other booths`}</h3>
        {applicants.length + leftRounds.length + booths.length + hosting.offeredBooths.length ===
        0 ? (
          <div class="column muted no-booths">
            <Network size={96} />
            <p>{t`None yet. One computer is all that a fair needs.`}</p>
            {hosting.isOn && (
              <p>{t`If no booth can connect, this computer's firewall may be blocking Chance Fair. On Windows, only an administrator can allow it.`}</p>
            )}
          </div>
        ) : (
          <ul class="scrolls booth-list" aria-label={t`Other booths`} tabIndex={0}>
            {!joined && applicants.map((one) => <ApplicantCard key={one.id} applicant={one} />)}
            {!joined && hosting.offeredBooths.length > 0 && <OfferedBooths hosting={hosting} />}
            {leftRounds.map((round) => (
              <LeftRoundCard key={round.boothId} round={round} onCallOff={() => setLeft(round)} />
            ))}
            {booths.map((booth) => (
              <BoothRow
                key={booth.boothId}
                booth={booth}
                onOpen={joined ? undefined : () => setOpenId(booth.boothId)}
              />
            ))}
          </ul>
        )}
      </section>
      {left && (
        <Confirm
          title={t`Call the round off?`}
          action={t`Call it off`}
          onConfirm={() => send('call-off-round', { boothId: left.boothId }).then(refresh)}
          onClose={() => setLeft(null)}
        >{t`Every stake goes back to its player. If you know who won, a cashier can then adjust their balances.`}</Confirm>
      )}
      {open && <BoothDialog booth={open} onChanged={refresh} onClose={() => setOpenId(null)} />}
    </div>
  );
}
