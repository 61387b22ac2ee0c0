import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { shownView, view } from '../link/booth';
import { announcement, notice } from '../link/notice';
import { Waiting, Welcome } from './join/welcome';
import { loadDealer, loadPlayer } from './late-screens';
import { phone } from './link/session';
import { Loading, useLate } from './parts/late';
import { LinkStatus } from './parts/link-status';
import { closeSheet, sheet } from './parts/sheet';

function Late({ load }: { load: typeof loadPlayer }): VNode {
  const Loaded = useLate(load);
  return Loaded ? <Loaded /> : <Loading />;
}

function Screen(): VNode {
  const { status } = phone();
  if (status === 'device') return <Late load={loadDealer} />;
  // A visitor who practises has a seat too.
  if (status === 'player' || view().table.seats.some(Boolean)) return <Late load={loadPlayer} />;
  return status === 'waiting' ? <Waiting /> : <Welcome />;
}

export function PhoneScreen(): VNode {
  const who = shownView.value?.phone;
  // No sheet outlasts the person whom it was opened for.
  useLayoutEffect(() => closeSheet, [who?.status, who?.playerId]);
  return (
    <>
      {who ? <Screen /> : <Loading words={t`Finding the fair…`} />}
      {sheet.value}
      <div data-over-dialogs>
        <LinkStatus isDealers={who?.status === 'device'} />
      </div>
      <div data-over-dialogs role="status">
        {notice.value && <p class={`notice ${notice.value.tone}`}>{notice.value.text}</p>}
      </div>
      <p data-over-dialogs class="unseen" role="log">
        {announcement}
      </p>
    </>
  );
}
