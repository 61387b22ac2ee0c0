import { t } from '@lingui/core/macro';
import { Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Picture } from '../../controls/picture';
import { isAnimating, send } from '../../link/booth';
import { paintChip } from '../../pieces/chip-art';
import { tray } from '../../pieces/tray';
import { playSound } from '../../stage/sound';
import type { Sitter } from '../../table/controls-holder';

export async function placeChip(seat: number, cents: number, spot?: string): Promise<void> {
  if (await send('add-chip', { seat, cents, spot })) playSound('chip');
}

export async function changeBet(
  type: 'undo-chip' | 'clear-bet' | 'repeat-bet',
  seat: number,
): Promise<void> {
  if (await send(type, { seat })) playSound('chips');
}

export interface ChipsProps {
  onChip: (cents: number) => unknown;
  /** The chip in hand, in a game where a chip is picked up and then placed. */
  held?: number;
}

/** The four chips, with undo and clear. */
export function Chips({ index, seat, onChip, held }: ChipsProps & Sitter): VNode {
  const isBusy = isAnimating.value;
  const disabled = isBusy || (seat.bets.length === 0 && t`There are no chips to take back yet.`);
  const tool = { look: 'quiet', class: 'tool', silent: true, disabled } as const;
  return (
    <div class="chips" role="group" aria-label={t`Chips`}>
      <Button {...tool} onPress={() => changeBet('clear-bet', index)}>
        <Trash2 /> {t`Clear`}
      </Button>
      <Button {...tool} repeats onPress={() => changeBet('undo-chip', index)}>
        <Undo2 /> {t({ message: 'Undo', context: 'the last chip, on a tiny button' })}
      </Button>
      {tray().map((cents) => (
        <Button
          key={cents}
          look="bare"
          class="chip-button"
          label={t`${{ amount: moneyText(cents) }} chip`}
          pressed={held === undefined ? undefined : held === cents}
          disabled={isBusy}
          silent={!held}
          repeats
          owner={index}
          onPress={() => onChip(cents)}
        >
          <Picture paint={(scale) => paintChip(cents, scale)} />
        </Button>
      ))}
    </div>
  );
}
