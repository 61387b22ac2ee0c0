// What a seated player can do besides bet.
import { t } from '@lingui/core/macro';
import { History, KeyRound, LogOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { isAnimating } from '../../link/booth';
import { PlayerHistory } from '../../shared/history/player-history';
import { closeOverlay, openOverlay } from '../../shared/overlay';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import { leaveSeat } from '../farewell';
import { SetPin } from '../join/set-pin';

export function LeaveButton({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const isPlaying = !seat.may.leave && t`A dealt hand must be played out. You can leave after it.`;
  return (
    <Button
      look="quiet"
      class="tool leave"
      owner={ownerOf({ index, seat })}
      disabled={disabled || isAnimating.value || isPlaying}
      onPress={() => leaveSeat(index, seat)}
    >
      <LogOut size={isSmall ? 26 : 32} /> {t`Leave`}
    </Button>
  );
}

export function AccountTools({ index, seat, isSmall }: BetControlsProps): VNode | null {
  const { playerId } = seat;
  if (playerId === null) return null;
  const shared = { class: 'tool', owner: ownerOf({ index, seat }), disabled: isAnimating.value };
  const size = isSmall ? 26 : 32;
  return (
    <>
      <Button
        {...shared}
        look="quiet"
        onPress={() => openOverlay(<PlayerHistory playerId={playerId} onClose={closeOverlay} />)}
      >
        <History size={size} /> {t`History`}
      </Button>
      {seat.may.setPin && (
        <Button {...shared} look="quiet" onPress={() => openOverlay(<SetPin seat={index} />)}>
          <KeyRound size={size} /> {t`Set PIN`}
        </Button>
      )}
    </>
  );
}
