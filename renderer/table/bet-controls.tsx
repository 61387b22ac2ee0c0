import { t } from '@lingui/core/macro';
import { Repeat2, Trash2, Undo2 } from 'lucide-preact';
import { createContext } from 'preact';
import type { ComponentType, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { moneyText } from '../../main/contract/money';
import { Button } from '../controls/button';
import type { ButtonProps } from '../controls/button';
import { Picture } from '../controls/picture';
import { isAnimating } from '../link/booth';
import { paintChip } from '../pieces/chip-art';
import { tray } from '../pieces/tray';
import { playSound } from '../stage/sound';
import { ownerOf } from './controls-holder';
import type { Sitter } from './controls-holder';
import { changeBet, placeChip } from './seat-requests';

export interface BetControlsProps extends Sitter {
  /** The size for one place among seven. */
  isSmall?: boolean;
  disabled?: boolean;
}

export interface ChipProps extends BetControlsProps {
  cents: number;
}

export function isChipDisabled({ disabled, seat }: ChipProps): boolean {
  return disabled || isAnimating.value || !seat.may.bet;
}

/** A tap bets the chip, unless the game gives it something else to do. */
export function ChipButton(
  props: ChipProps & Partial<Pick<ButtonProps, 'onPress' | 'pressed'>>,
): VNode {
  const { index, seat, cents, onPress } = props;
  return (
    <Button
      look="bare"
      class="chip-button"
      label={t`${{ amount: moneyText(cents) }} chip`}
      pressed={props.pressed}
      disabled={seat.may.bet ? isChipDisabled(props) : t`This seat cannot bet just now.`}
      silent={!onPress}
      repeats
      owner={ownerOf(props)}
      onPress={onPress ?? (() => placeChip(index, cents))}
    >
      <Picture paint={(scale) => paintChip(cents, scale)} zoom={props.isSmall ? 0.82 : 1.45} />
    </Button>
  );
}

function TappedChip(props: ChipProps): VNode {
  return (
    <span>
      <ChipButton {...props} />
    </span>
  );
}

/** What the game on the table has of its own, in place of each chip or of them all. */
export const GameChips = createContext<{
  Chip?: ComponentType<ChipProps>;
  Stakes?: ComponentType<BetControlsProps>;
}>({});

export function Chips(props: BetControlsProps): VNode {
  const { Chip = TappedChip, Stakes } = useContext(GameChips);
  if (Stakes) return <Stakes {...props} />;
  return (
    <div class="chip-row" role="group" aria-label={t`Chips`}>
      {tray().map((cents) => (
        <Chip key={cents} cents={cents} {...props} />
      ))}
    </div>
  );
}

/** Undo, clear and repeat. */
export function BetTools({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const isBusy = disabled || isAnimating.value;
  const noChips = seat.bets.length === 0 && t`There are no chips to take back yet.`;
  const noRepeat = !seat.may.repeat && t`There is no earlier bet that can be made again.`;
  const shared = { class: 'tool', silent: true, owner: ownerOf({ index, seat }) };
  const size = isSmall ? 26 : 32;
  const change = (type: 'undo-chip' | 'clear-bet' | 'repeat-bet') => async (): Promise<void> => {
    if (await changeBet(type, { seat: index })) playSound('chips');
  };
  return (
    <>
      <Button {...shared} repeats disabled={isBusy || noChips} onPress={change('undo-chip')}>
        <Undo2 size={size} /> {t({ message: 'Undo', context: 'the last chip, on a tiny button' })}
      </Button>
      <Button {...shared} disabled={isBusy || noChips} onPress={change('clear-bet')}>
        <Trash2 size={size} /> {t`Clear`}
      </Button>
      <Button {...shared} disabled={isBusy || noRepeat} onPress={change('repeat-bet')}>
        <Repeat2 size={size} /> {t`Repeat`}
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
