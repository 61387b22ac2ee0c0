import { msg, t } from '@lingui/core/macro';
import { Unplug } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { JoinedView, LinkState } from '../../../main/contract/booths';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { Dialog } from '../../controls/dialog';
import { shownSinceMs, shownView } from '../../link/booth';
import { notify } from '../../link/notice';
import { useBackdrop } from '../../shared/backdrop';
import { closeOverlay } from '../../shared/overlay';
import { BoothStaff, BoothStaffButton, isBoothStaffOpen } from './booth-staff';
import { FirstStartJoining } from './join-fair';
import { cutOff, linkView } from './link-view';
import './booths.css';

const TITLES: Record<Exclude<LinkState, 'connected'>, Message> = {
  connecting: msg`Connecting to the host`,
  lost: msg`No link to the host`,
  unpaired: msg`This booth is no longer in the fair`,
  'wrong-certificate': msg`That is not our host`,
  'older-generation': msg`That host has an old copy of the fair`,
  behind: msg`The host is missing some play`,
  'wrong-protocol': msg`The versions do not match`,
};

/** Stands in for a screen while the host has yet to send one. */
function Blank(): VNode {
  useBackdrop();
  return <main class="fill" aria-label={t`Waiting for the host`} />;
}

function NoLinkNotice({ joined, title }: { joined: JoinedView; title: string }): VNode {
  const { state, station, name, message } = joined;
  const isWaiting = state === 'lost' || state === 'connecting';
  const isInDoubt = state === 'behind' || state === 'older-generation';
  const isSecondDisplay = location.hash === '#board';
  const onlyShows = station === 'leaderboard' || isSecondDisplay;
  return (
    <Dialog title={title} class="outage">
      <Unplug size={96} />
      <p class="lead" role="alert">
        {onlyShows
          ? t`The leaders cannot be shown for now.`
          : t`No bets can be taken here for now.`}{' '}
        {!isInDoubt && (onlyShows ? t`Everyone's money is safe.` : t`Your money is safe.`)}
        <br />
        {isWaiting ? t`This booth will carry on by itself.` : t`Please fetch the organiser.`}
      </p>
      <p class="muted">{message}</p>
      <div class="setting">
        <span class="muted one-line">{name}</span>
        {!isSecondDisplay && <BoothStaffButton />}
      </div>
    </Dialog>
  );
}

/** Covers the screen whenever a joined computer has no link. */
export function LinkStatus(): VNode {
  const { joined, trouble } = linkView.value ?? {};
  const title = cutOff.value && say(TITLES[cutOff.value]);
  useEffect(() => void (trouble && notify(trouble, 'refusal')), [trouble]);
  // A half-typed name or PIN must not wait for whoever is there when the link comes back.
  useEffect(() => void (title && closeOverlay()), [title]);
  if (!joined) return <FirstStartJoining />;
  // The key reopens the notice over each new screen, which would otherwise take taps beneath it.
  return (
    <>
      {!shownView.value && <Blank />}
      <div data-over-dialogs class="link-status">
        {isBoothStaffOpen.value ? (
          <BoothStaff joined={joined} />
        ) : (
          title && <NoLinkNotice key={shownSinceMs.value} joined={joined} title={title} />
        )}
      </div>
    </>
  );
}
