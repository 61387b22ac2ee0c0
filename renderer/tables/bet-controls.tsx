import { signal } from '@preact/signals';
import { Repeat2, Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { CHIP_CENTS, dollars } from '../../main/contract/money';
import type { ChipCents } from '../../main/contract/money';
import type { SeatView } from '../../main/contract/table';
import { Button } from '../controls/button';
import { Picture } from '../controls/picture';
import { isAnimating, send, view } from '../link/booth';
import { paintChip } from '../pieces/chip-art';
import { playSound } from '../stage/sound';
import { chooseSeat } from './selection';

/** In roulette a chip is picked up first, and then put on the layout. */
export const chipInHand = signal<ChipCents>(100);

export async function placeChip(seat: number, cents: number, spot?: string): Promise<void> {
  chooseSeat(seat);
  if (await send('add-chip', { seat, cents, spot })) playSound('chip');
}

/** The chips, and undo, clear and repeat, for one seat. */
export function BetControls({ index, seat }: { index: number; seat: SeatView }): VNode {
  const picksUp = view().table.game === 'roulette';
  const isIdle = !isAnimating.value;
  const hasChips = isIdle && seat.bets.length > 0;
  const change = (type: 'undo-chip' | 'clear-bet' | 'repeat-bet') => async (): Promise<void> => {
    chooseSeat(index);
    if (await send(type, { seat: index })) playSound('chips');
  };
  return (
    <>
      <div class="chip-row" role="group" aria-label="Chips">
        {CHIP_CENTS.map((cents) => (
          <Button
            key={cents}
            look="bare"
            class="chip-button"
            label={`${dollars(cents)} chip`}
            pressed={picksUp ? chipInHand.value === cents : undefined}
            disabled={!isIdle || !seat.may.bet}
            silent={!picksUp}
            onPress={() => (picksUp ? (chipInHand.value = cents) : placeChip(index, cents))}
          >
            <Picture paint={(scale) => paintChip(cents, scale)} zoom={1.45} />
          </Button>
        ))}
      </div>
      <Button class="tool" silent disabled={!hasChips} onPress={change('undo-chip')}>
        <Undo2 size={32} /> Undo
      </Button>
      <Button class="tool" silent disabled={!hasChips} onPress={change('clear-bet')}>
        <Trash2 size={32} /> Clear
      </Button>
      <Button
        class="tool"
        silent
        disabled={!isIdle || !seat.may.repeat}
        onPress={change('repeat-bet')}
      >
        <Repeat2 size={32} /> Repeat
      </Button>
    </>
  );
}
