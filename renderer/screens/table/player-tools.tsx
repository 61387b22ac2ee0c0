import { KeyRound, LogOut } from 'lucide-preact';
import type { VNode } from 'preact';
import type { SeatView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating, send } from '../../link/booth';
import { SetPin } from '../join/ticket';
import { openOverlay } from '../overlay';

/** What a seated player can do besides bet. */
export function PlayerTools({ index, seat }: { index: number; seat: SeatView }): VNode {
  const disabled = isAnimating.value;
  return (
    <div class="player-tools">
      <Button
        look="quiet"
        class="tool"
        disabled={disabled || !seat.may.leave}
        onPress={() => send('leave', { seat: index })}
      >
        <LogOut size={32} /> Leave
      </Button>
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
