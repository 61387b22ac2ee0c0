import './shared/screens.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ask, shownView, view } from './link/booth';
import { announcement, notice } from './link/notice';
import { hasCourtArt } from './pieces/card-art';
import { Attract } from './player/attract/attract';
import { LinkStatus } from './staff/booths/link-status';
import { stationScreen } from './staff/booths/station';
import { DealerMode } from './staff/dealer/dealer-mode';
import { Desk } from './staff/desk/desk';
import { DialogClocks } from './player/dialog-clocks';
import { ClosingCalls } from './shared/fair-clock';
import { isSomeoneJoining } from './player/join/joining';
import { BoardWindow } from './board/board-window';
import { closeOverlay, overlay } from './shared/overlay';
import { SetUp } from './staff/set-up';
import { TableScreen } from './player/table/table-screen';
import { Watchfulness } from './staff/computer/watchfulness';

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

export function KioskScreen(): VNode {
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
      <Watchfulness />
      <div data-over-dialogs role="status">
        {notice.value && <p class={`notice ${notice.value.tone}`}>{notice.value.text}</p>}
      </div>
      <p data-over-dialogs class="unseen" role="log">
        {announcement}
      </p>
    </>
  );
}
