import type { VNode } from 'preact';
import { ChipButton, isChipDisabled } from '../../../table/bet-controls';
import type { ChipProps } from '../../../table/bet-controls';
import { layoutBettor } from '../../../table/selection';
import { chipInHand, keyboardChip, pickUp, startAiming } from './chip-in-hand';

/** A chip that a tap only picks up, and that a finger or the keyboard carries to the layout. */
export function CarriableChip(props: ChipProps): VNode {
  const { index, seat, cents } = props;
  const sitter = { index, seat };
  const startDrag = (event: PointerEvent): void => {
    if (!isChipDisabled(props) && event.button === 0)
      startAiming(event, 'place', pickUp(sitter, cents));
  };
  // A click with no count comes from the keyboard.
  const carryByKeyboard = ({ detail, target }: MouseEvent): void => {
    if (detail === 0 && !isChipDisabled(props) && !layoutBettor.value)
      keyboardChip.value = { chip: pickUp(sitter, cents), button: target as HTMLElement };
  };
  return (
    <span onPointerDown={startDrag} onClick={carryByKeyboard}>
      <ChipButton
        {...props}
        pressed={chipInHand(sitter).cents === cents}
        onPress={() => pickUp(sitter, cents)}
      />
    </span>
  );
}
