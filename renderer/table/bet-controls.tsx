import { Repeat2, Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { CHIP_CENTS, moneyText } from '../../main/contract/money';
import type { ChipCents } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Picture } from '../controls/picture';
import { chipInHand, keyboardChip, pickUp, startAiming } from '../games/roulette/chip-in-hand';
import { isAnimating, view } from '../link/booth';
import { paintChip } from '../pieces/chip-art';
import { playSound } from '../stage/sound';
import { ownerOf } from './controls-holder';
import type { Sitter } from './controls-holder';
import { changeBet, placeChip } from './seat-requests';
import { layoutBettor } from './selection';

export interface BetControlsProps extends Sitter {
  /** The size for one place among seven. */
  isSmall?: boolean;
  disabled?: boolean;
}

function Chip({ cents, ...props }: BetControlsProps & { cents: ChipCents }): VNode {
  const sitter = { index: props.index, seat: props.seat };
  const picksUp = view().table.game === 'roulette';
  const disabled = props.disabled || isAnimating.value || !sitter.seat.may.bet;
  const startDrag = (event: PointerEvent): void => {
    if (picksUp && !disabled && event.button === 0)
      startAiming(event, 'place', pickUp(sitter, cents));
  };
  // A click with no count comes from the keyboard, which then carries the chip to the layout.
  const carryByKeyboard = ({ detail, target }: MouseEvent): void => {
    if (picksUp && detail === 0 && !layoutBettor.value)
      keyboardChip.value = { chip: pickUp(sitter, cents), button: target as HTMLElement };
  };
  return (
    <span onPointerDown={startDrag} onClick={carryByKeyboard}>
      <Button
        look="bare"
        class="chip-button"
        label={`${moneyText(cents)} chip`}
        pressed={picksUp ? chipInHand(sitter).cents === cents : undefined}
        disabled={disabled}
        silent={!picksUp}
        repeats
        owner={ownerOf(sitter)}
        onPress={() => (picksUp ? pickUp(sitter, cents) : placeChip(sitter.index, cents))}
      >
        <Picture paint={(scale) => paintChip(cents, scale)} zoom={props.isSmall ? 0.82 : 1.45} />
      </Button>
    </span>
  );
}

export function Chips(props: BetControlsProps): VNode {
  return (
    <div class="chip-row" role="group" aria-label="Chips">
      {CHIP_CENTS.map((cents) => (
        <Chip key={cents} cents={cents} {...props} />
      ))}
    </div>
  );
}

/** Undo, clear and repeat. */
export function BetTools({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const isBusy = disabled || isAnimating.value;
  const noChips = seat.bets.length === 0 && 'There are no chips to take back yet.';
  const noRepeat = !seat.may.repeat && 'There is no earlier bet that can be made again.';
  const shared = { class: 'tool', silent: true, owner: ownerOf({ index, seat }) };
  const size = isSmall ? 26 : 32;
  const change = (type: 'undo-chip' | 'clear-bet' | 'repeat-bet') => async (): Promise<void> => {
    if (await changeBet(type, { seat: index })) playSound('chips');
  };
  return (
    <>
      <Button {...shared} repeats disabled={isBusy || noChips} onPress={change('undo-chip')}>
        <Undo2 size={size} /> Undo
      </Button>
      <Button {...shared} disabled={isBusy || noChips} onPress={change('clear-bet')}>
        <Trash2 size={size} /> Clear
      </Button>
      <Button {...shared} disabled={isBusy || noRepeat} onPress={change('repeat-bet')}>
        <Repeat2 size={size} /> Repeat
      </Button>
    </>
  );
}

/** The chips, and undo, clear and repeat, for one seat. */
export function BetControls(sitter: Sitter): VNode {
  return (
    <>
      <Chips {...sitter} />
      <BetTools {...sitter} />
    </>
  );
}
