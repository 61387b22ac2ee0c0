import { Check, Pause } from 'lucide-preact';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { isAnimating, view } from '../../link/booth';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import { changeBet } from '../../table/seat-requests';
import { layoutBettor } from '../../table/selection';
import { useCountdown } from '../../table/use-countdown';

function firstStep(): string {
  if (view().table.game === 'blackjack') return 'Tap a chip first';
  return layoutBettor.value ? 'Touch the layout first' : 'Drag a chip first';
}

export function ReadyButton({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const seconds = useCountdown('betting', null);
  const { game, limits } = view().table;
  const whyNot = `Bet at least ${moneyText(limits.minCents)} first. Then tap Ready.`;
  const nextStep = seat.bets.length === 0 ? firstStep() : 'Confirm your bet';
  const starts = game === 'blackjack' ? `Dealing in ${seconds}` : `Spinning in ${seconds}`;
  const Icon = seat.ready ? Pause : Check;
  return (
    <Button
      look={seat.ready ? 'plain' : 'gold'}
      class={isSmall ? 'tool confirm' : 'go'}
      owner={ownerOf({ index, seat })}
      disabled={disabled || isAnimating.value || (!seat.may.ready && whyNot)}
      detail={isSmall ? undefined : seconds === null ? nextStep : starts}
      onPress={() => changeBet('ready', { seat: index, ready: !seat.ready })}
    >
      {isSmall && <Icon size={28} strokeWidth={3} />} {seat.ready ? 'Not yet' : 'Ready'}
    </Button>
  );
}
