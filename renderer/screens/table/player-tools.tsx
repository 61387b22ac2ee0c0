import { History, KeyRound, LogOut } from 'lucide-preact';
import type { VNode } from 'preact';
import type { SeatView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating } from '../../link/booth';
import { PlayerHistory } from '../history/player-history';
import { SetPin } from '../join/ticket';
import { leaveSeat } from '../lesson/farewell';
import { closeOverlay, openOverlay } from '../overlay';

/** What a seated player can do besides bet. */
export function PlayerTools({ index, seat }: { index: number; seat: SeatView }): VNode {
  const disabled = isAnimating.value;
  const { playerId } = seat;
  return (
    <div class="player-tools">
      <Button
        look="quiet"
        class="tool"
        disabled={disabled || !seat.may.leave}
        onPress={() => leaveSeat(index, seat)}
      >
        <LogOut size={32} /> Leave
      </Button>
      {playerId !== null && (
        <Button
          look="quiet"
          class="tool"
          disabled={disabled}
          onPress={() => openOverlay(<PlayerHistory playerId={playerId} onClose={closeOverlay} />)}
        >
          <History size={32} /> History
        </Button>
      )}
      {seat.may.setPin && (
        <Button
          look="quiet"
          class="tool"
          disabled={disabled}
          onPress={() => openOverlay(<SetPin seat={index} />)}
        >
          <KeyRound size={32} /> Set PIN
        </Button>
      )}
    </div>
  );
}
