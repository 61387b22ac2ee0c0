// The room's table, as a player who has joined it is told of it.
import { t } from '@lingui/core/macro';
import { moneyText, sumOf } from '../../main/contract/money';
import type { RoomPhase, RoomSeat } from '../../main/contract/room';
import type { SeatView } from '../../main/contract/table';
import { view } from '../link/booth';
import { useSecondsLeft } from '../link/use-remaining';

export function isAtRoom(): boolean {
  return view().room?.isJoined === true;
}

export function roomPhase(): RoomPhase | null {
  return isAtRoom() ? (view().room?.progress?.phase ?? null) : null;
}

export function roomSeat(index: number): RoomSeat | undefined {
  return view().room?.seats.find(({ seat }) => seat === index);
}

/** The clock in words, while players have something to do against it. */
export function useRoomClock(): string | null {
  const phase = roomPhase();
  const seconds = useSecondsLeft(view().room?.progress?.clock?.remainingMs ?? null);
  if (seconds === null) return null;
  if (phase === 'choosing') return t`Choose in ${seconds} s`;
  if (phase !== 'betting') return null;
  return view().room?.last === 'this' ? t`Last round: ${seconds} s` : t`Bets close in ${seconds} s`;
}

/** There is nothing to confirm: the chips that lie when the clock runs out are played. */
export function roomBetWords({ bets, may }: SeatView): string {
  const cents = sumOf(bets, (bet) => bet.cents);
  if (cents === 0) return t`No bet yet`;
  return may.ready
    ? t`${{ amount: moneyText(cents) }} is in`
    : t`Bet at least ${{ amount: moneyText(view().table.limits.minCents) }}`;
}

/** Why a seat has nothing to do just now. Null while the betting is open, or the fair is not. */
export function roomWaitWords(index: number): string | null {
  const phase = roomPhase();
  const { fair, table, room } = view();
  if (!phase || phase === 'betting') return null;
  const part = table.roundIsOpen ? roomSeat(index) : undefined;
  if (room?.last === 'this' && phase !== 'idle' && !part) return t`Watch the big screen.`;
  if (phase === 'idle' || phase === 'result')
    return fair.state === 'open' ? t`Wait for the room's next round.` : null;
  if (!part) return t`You can bet in the next round.`;
  if (part.timedOut) return t`Time ran out, so you stand.`;
  if (phase === 'choosing') return t`Waiting for the others.`;
  return t`Watch the big screen.`;
}
