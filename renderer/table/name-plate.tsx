// A seat on the rail, taken or empty. This folder holds what every game's table is built from:
// seats, chips, clocks, and whose controls are on the screen.
import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { moneyText } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Name } from '../controls/name';
import { isAnimating, view } from '../link/booth';
import type { Point } from '../pieces/plane';
import { ownerOf } from './controls-holder';
import type { Sitter } from './controls-holder';
import { positionAt } from './position';
import { RankMedal } from './seat-ranks';
import { rankedRoundsText } from './ranked-rounds';
import { bettor, chooseSeat, hasPlaces } from './selection';
import { useCountdown } from './use-countdown';

export interface PlateProps extends Sitter {
  at: Point;
  hasTurn?: boolean;
  /** Shown before the balance. */
  badge?: ComponentChildren;
}

/** What a game's table needs from whoever runs it. */
export interface SeatingProps {
  onSit: (seat: number) => void;
  /** What stands on the rail at each taken seat. */
  Plate: ComponentType<PlateProps>;
}

interface NamePlateProps extends PlateProps {
  /** The player has no controls until they tap it. */
  isInvited?: boolean;
  /** `isAnswer`: the plate was asking for a tap. */
  onPress?: (isAnswer: boolean) => void;
  children?: ComponentChildren;
}

type Flag = [tone: 'alarm' | 'lit' | 'ready' | 'quiet', words: string];

/** The one thing about a seat that matters most just now. */
function useFlag(props: NamePlateProps, isBetting: boolean): Flag | null {
  const { index, seat } = props;
  const awaySeconds = useCountdown('away', index);
  const turnSeconds = useCountdown('turn', index);
  const lockSeconds = useCountdown('lock', index);
  if (seat.away)
    return [
      'alarm',
      awaySeconds === null ? t`Still here? Tap` : t`Still here? Tap · ${awaySeconds}`,
    ];
  if (turnSeconds !== null) return ['alarm', t`Standing in ${turnSeconds}`];
  if (props.hasTurn) return ['lit', t`Your turn`];
  if (lockSeconds !== null) return ['alarm', t`Locks in ${lockSeconds} · Tap`];
  if (seat.locked) return ['quiet', t`Locked`];
  if (isBetting && props.isInvited) return ['lit', t`Tap your name to bet`];
  if (isBetting && seat.ready) return ['ready', t`Ready`];
  const hasControls = isBetting && (hasPlaces.value || bettor.value?.index === index);
  if (seat.broke && !hasControls) return ['quiet', t`Out of money`];
  const { roundsLeft, rankedRoundsLeft } = seat;
  // Of a sitting's rounds and the ranked ones, it tells of those that end first.
  if (rankedRoundsLeft !== undefined && rankedRoundsLeft <= (roundsLeft ?? Infinity))
    return ['quiet', rankedRoundsText(rankedRoundsLeft)];
  if (roundsLeft) return ['quiet', plural(roundsLeft, { 1: 'Last round', other: '# rounds left' })];
  return hasControls && seat.may.bet && !hasPlaces.value ? ['lit', t`Betting`] : null;
}

export function NamePlate(props: NamePlateProps): VNode {
  const { index, seat, at, hasTurn, badge, onPress = () => chooseSeat(index) } = props;
  const isBetting = !view().table.roundIsOpen && !isAnimating.value;
  const isChosen = isBetting && bettor.value?.index === index;
  const flag = useFlag(props, isBetting);
  return (
    <Button
      look="bare"
      class={`at plate ${isChosen || hasTurn ? 'lit' : ''} ${seat.playerId === null ? 'practice' : ''}`}
      style={positionAt(at)}
      pressed={isChosen}
      owner={ownerOf(props)}
      onPress={() => onPress(flag?.[0] === 'alarm')}
    >
      <span class="plate-words">
        <Name name={seat.name} class="plate-name" />{' '}
        <strong class="plate-balance">
          {badge}
          {moneyText(seat.balanceCents)}
        </strong>
      </span>{' '}
      {flag && <span class={`flag ${flag[0]}`}>{flag[1]}</span>}
      <RankMedal playerId={seat.playerId} />
      {props.children}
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
  const { maySit, roundIsOpen, waiting } = view().table;
  if (roundIsOpen || isAnimating.value) return null;
  if (!maySit) {
    const player = waiting.find(({ seat }) => seat === index);
    if (!player) return null;
    return (
      <Button
        look="gold"
        class="at kept-seat"
        style={positionAt(at)}
        detail={t`Your seat is ready`}
        onPress={() => onSit(index)}
      >
        <Name name={player.name} />
      </Button>
    );
  }
  return (
    <Button
      look="bare"
      class={`at empty-seat ${shape}`}
      style={positionAt(at)}
      label={t`Tap to sit in seat ${{ number: index + 1 }}`}
      onPress={() => onSit(index)}
    >{t`Tap to sit`}</Button>
  );
}
