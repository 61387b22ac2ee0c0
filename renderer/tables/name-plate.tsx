import type { ComponentChildren, VNode } from 'preact';
import { dollars } from '../../main/contract/money';
import type { SeatView } from '../../main/contract/table';
import { Button } from '../controls/button';
import { isAnimating, send, view } from '../link/booth';
import type { Point } from '../pieces/plane';
import { positionAt } from './position';
import { bettor, chooseSeat } from './selection';
import { useCountdown } from './use-countdown';

interface NamePlateProps {
  index: number;
  seat: SeatView;
  at: Point;
  hasTurn?: boolean;
  /** Shown before the name. */
  badge?: ComponentChildren;
}

export function NamePlate({ index, seat, at, hasTurn = false, badge }: NamePlateProps): VNode {
  const isBetting = !view().table.roundIsOpen && !isAnimating.value;
  const isChosen = isBetting && bettor.value?.index === index;
  const awaySeconds = useCountdown('away', index);
  const turnSeconds = useCountdown('turn', index);
  const press = (): void => {
    chooseSeat(index);
    if (seat.away) void send('still-here', { seat: index });
  };

  let flag: [tone: string, words: string] | null = null;
  if (seat.away)
    flag = ['alarm', `Still here? Tap${awaySeconds === null ? '' : ` · ${awaySeconds}`}`];
  else if (turnSeconds !== null) flag = ['alarm', `Standing in ${turnSeconds}`];
  else if (hasTurn) flag = ['lit', 'Your turn'];
  else if (seat.ready && isBetting) flag = ['ready', 'Ready'];
  else if (isChosen && seat.may.bet) flag = ['lit', 'Betting'];

  return (
    <Button
      look="bare"
      class={`at plate ${isChosen || hasTurn ? 'lit' : ''} ${seat.playerId === null ? 'practice' : ''}`}
      style={positionAt(at)}
      pressed={isChosen}
      onPress={press}
    >
      {badge}
      <span class="plate-words">
        <bdi class="one-line plate-name">{seat.name}</bdi>{' '}
        <strong class="plate-balance">{dollars(seat.balanceCents)}</strong>
      </span>{' '}
      {flag && <span class={`flag ${flag[0]}`}>{flag[1]}</span>}
    </Button>
  );
}

interface EmptySeatProps {
  index: number;
  at: Point;
  shape: 'circle' | 'slot';
  onSit: (seat: number) => void;
}

export function EmptySeat({ index, at, shape, onSit }: EmptySeatProps): VNode | null {
  if (!view().table.maySit || isAnimating.value) return null;
  return (
    <Button
      look="bare"
      class={`at empty-seat ${shape}`}
      style={positionAt(at)}
      label={`Tap to sit in seat ${index + 1}`}
      onPress={() => onSit(index)}
    >
      Tap to sit
    </Button>
  );
}
