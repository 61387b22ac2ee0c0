import './screens.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask, shownView, view } from '../link/booth';
import { announcement, notice } from '../link/notice';
import { hasCourtArt } from '../pieces/card-art';
import { Attract } from './attract/attract';
import { LinkStatus } from './booths/link-status';
import { stationScreen } from './booths/station';
import { DealerMode } from './dealer/dealer-mode';
import { Desk } from './desk/desk';
import { DialogClocks } from './dialog-clocks';
import { ClosingCalls } from './fair-clock';
import { isSomeoneJoining } from './join/joining';
import { BoardWindow } from './leaderboard/board-window';
import { closeOverlay, overlay } from './overlay';
import { SetUp } from './set-up';
import { TableScreen } from './table/table-screen';
import { Upkeep } from './upkeep/upkeep';

const REPORT_TOUCH_EVERY_MS = 2000;
/** A dialog that someone walked away from must not hide the booth. */
const CLOSE_DIALOG_AFTER_MS = 60_000;

function useTouchReports(): void {
  useEffect(() => {
    let reportedMs = -Infinity;
    let closer: ReturnType<typeof setTimeout> | undefined;
    const onTouch = ({ timeStamp }: Event): void => {
      clearTimeout(closer);
      closer = setTimeout(closeOverlay, CLOSE_DIALOG_AFTER_MS);
      if (timeStamp - reportedMs < REPORT_TOUCH_EVERY_MS) return;
      reportedMs = timeStamp;
      void ask('touch', {});
    };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, onTouch, true);
  }, []);
}

function Screen(): VNode | null {
  const { setUp, staff, table } = view();
  if (location.hash === '#board') return <BoardWindow />;
  const station = stationScreen();
  if (station) return station;
  if (setUp) return <SetUp />;
  if (!hasCourtArt.value && (staff || table.seats.some(Boolean))) return null;
  if (staff === 'organiser') return <Desk />;
  if (staff === 'dealer' || table.mode !== 'self') return <DealerMode />;
  return table.seats.some(Boolean) ? <TableScreen /> : <Attract />;
}

function useRoundClosesOverlay(): void {
  const roundIsOpen = shownView.value?.table.mode === 'self' && shownView.value.table.roundIsOpen;
  useEffect(() => {
    // Nothing that was opened between rounds may hide a hand that has just been dealt.
    if (roundIsOpen && !isSomeoneJoining()) closeOverlay();
  }, [roundIsOpen]);
}

export function App(): VNode {
  useTouchReports();
  useRoundClosesOverlay();
  return (
    <>
      {shownView.value && (
        <>
          <Screen />
          <ClosingCalls />
          {hasCourtArt.value && overlay.value}
          <DialogClocks />
        </>
      )}
      <LinkStatus />
      <Upkeep />
      <div data-over-dialogs role="status">
        {notice.value && <p class={`notice ${notice.value.tone}`}>{notice.value.text}</p>}
      </div>
      <p data-over-dialogs class="unseen" role="log">
        {announcement}
      </p>
    </>
  );
}
