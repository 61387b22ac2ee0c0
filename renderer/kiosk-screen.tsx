// Chooses the screen that the view calls for, and lays dialogs and notices over it. It is the only
// file that knows the player's, the staff's and the board's screens together.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { BoardWindow } from './board/board-window';
import { KioskDesigner } from './designer/kiosk-designer';
import { ask, shownView, view } from './link/booth';
import { announcement, notice } from './link/notice';
import { hasCourtArt } from './pieces/card-art';
import { Attract } from './player/attract/attract';
import { DialogClocks } from './player/dialog-clocks';
import { isSomeoneJoining } from './player/join/joining';
import { TicketScans } from './player/join/ticket';
import { RoomShow, showsRoom } from './player/room-show';
import { TableScreen } from './player/table/table-screen';
import { ClosingCalls } from './shared/fair-clock';
import { SlideShow } from './shared/lesson/slide-show';
import { closeOverlay, overlay } from './shared/overlay';
import { LinkStatus } from './staff/booths/link-status';
import { cutOff } from './staff/booths/link-view';
import { stationScreen } from './staff/booths/station';
import { Safeguards } from './staff/computer/safeguards';
import { DealerMode } from './staff/dealer/dealer-mode';
import { Desk } from './staff/desk/desk';
import { Presenter } from './staff/room/presenter';
import { isPresenting } from './staff/room/running-room';
import { SetUp } from './staff/set-up';
import { StaffButton } from './staff/staff-door';
import './shared/screens.css';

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
  const { setUp, staff, table, room } = view();
  if (location.hash === '#board') return <BoardWindow />;
  const station = stationScreen(<BoardWindow />);
  if (station) return station;
  if (setUp) return <SetUp />;
  if (!hasCourtArt.value && (staff || table.seats.some(Boolean)))
    return staff ? null : <TicketScans />;
  if (staff === 'organiser') return isPresenting.value && room?.stage ? <Presenter /> : <Desk />;
  if (staff === 'dealer' || table.mode !== 'self') return <DealerMode />;
  const PlayersScreen = showsRoom() ? RoomShow : table.seats.some(Boolean) ? TableScreen : Attract;
  return (
    <PlayersScreen>
      <StaffButton />
    </PlayersScreen>
  );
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
          <KioskDesigner />
          <SlideShow />
          {/* A booth with no link cannot know its clocks, and its notice cannot be closed. */}
          {!cutOff.value && <DialogClocks />}
        </>
      )}
      <LinkStatus />
      <Safeguards />
      <div data-over-dialogs role="status">
        {notice.value && <p class={`notice ${notice.value.tone}`}>{notice.value.text}</p>}
      </div>
      <p data-over-dialogs class="unseen" role="log">
        {announcement}
      </p>
    </>
  );
}
