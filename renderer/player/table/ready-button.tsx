import { t } from '@lingui/core/macro';
import { Check, Pause } from 'lucide-preact';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { screenOf } from '../../games/list';
import { isAnimating, view } from '../../link/booth';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import { isAtRoom } from '../../table/room';
import { changeBet } from '../../table/seat-requests';
import { useCountdown } from '../../table/use-countdown';
import { RoomBet } from './room';

export function ReadyButton({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const seconds = useCountdown('betting', null);
  if (isAtRoom()) return <RoomBet {...{ index, seat, isSmall }} />;
  const { game, limits } = view().table;
  const screen = screenOf(game);
  const whyNot = t`Bet at least ${{ amount: moneyText(limits.minCents) }} first. Then tap Ready.`;
  const nextStep = seat.bets.length === 0 ? screen.firstStep() : t`Confirm your bet`;
  const Icon = seat.ready ? Pause : Check;
  return (
    <Button
      look={seat.ready ? 'plain' : 'gold'}
      class={isSmall ? 'tool confirm' : 'go'}
      owner={ownerOf({ index, seat })}
      disabled={disabled || isAnimating.value || (!seat.may.ready && whyNot)}
      detail={isSmall ? undefined : seconds === null ? nextStep : screen.startsIn(seconds)}
      onPress={() => changeBet('ready', { seat: index, ready: !seat.ready })}
    >
      {isSmall && <Icon size={28} strokeWidth={3} />} {seat.ready ? t`Not yet` : t`Ready`}
    </Button>
  );
}
