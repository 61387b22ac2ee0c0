import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { moneyText, sumOf } from '../../../../main/contract/money';
import type { SeatView } from '../../../../main/contract/table';
import { Button } from '../../../controls/button';
import { isAnimating, performWith, view } from '../../../link/booth';
import { announcement } from '../../../link/notice';
import { useScene } from '../../../stage/scene';
import { BettingClock } from '../../../table/betting-clock';
import { EmptySeat } from '../../../table/name-plate';
import type { SeatingProps } from '../../../table/name-plate';
import { positionAt } from '../../../table/position';
import { chooseSeat } from '../../../table/selection';
import { CoachBubble, noteForCoach } from '../coach';
import { circleOf, plateOf } from '../places';
import { CountingTrainer } from '../trainer';
import { dealingIn, feltInWords } from '../words';
import { BlackjackScene } from './blackjack-scene';
import { HandLabels } from './hand-labels';
// First, so that the game's own styles override it.
import '../../../table/table.css';
import '../blackjack.css';

function Seat({
  index,
  seat,
  scene,
  Plate,
}: Pick<SeatingProps, 'Plate'> & {
  index: number;
  seat: SeatView;
  scene: BlackjackScene;
}): VNode {
  const felt = scene.felt.value;
  const hands = felt.seats.find((each) => each.seat === index)?.hands ?? [];
  const stakedCents = sumOf(hands, (hand) => (hand.result ? 0 : hand.stakeCents));
  const cents = stakedCents || (isAnimating.value ? 0 : sumOf(seat.bets, (bet) => bet.cents));
  const circle = circleOf(index);
  return (
    <div role="group" aria-label={t`Seat ${{ number: index + 1 }}`}>
      <Button
        look="bare"
        class="at betting-circle"
        style={positionAt(circle)}
        label={t`Bet ${{ amount: moneyText(cents) }}`}
        onPress={() => chooseSeat(index)}
      >
        {cents > 0 && <span class="tag small">{moneyText(cents)}</span>}
      </Button>
      <Plate index={index} seat={seat} at={plateOf(index)} hasTurn={felt.turn?.seat === index} />
    </div>
  );
}

/** The felt, its cards and its seats. The controls below it belong to whoever runs the table. */
export function BlackjackTable({ onSit, Plate }: SeatingProps): VNode {
  const { rules, blackjack, seats, mode, roundIsOpen } = view().table;
  const awaitsConfirm = mode === 'guided' && roundIsOpen;
  const scene = useScene(
    () => new BlackjackScene(rules.blackjack),
    JSON.stringify(rules.blackjack),
  );
  useLayoutEffect(
    () => scene.show(blackjack, seats, awaitsConfirm),
    [scene, blackjack, seats, awaitsConfirm],
  );
  useLayoutEffect(
    () =>
      performWith((event) => {
        noteForCoach(event);
        return scene.perform(event);
      }),
    [scene],
  );
  const words = blackjack?.dealer.cards.length ? feltInWords(blackjack, seats) : '';
  useEffect(() => void (announcement.value = words), [words]);
  return (
    <>
      <HandLabels scene={scene} />
      <BettingClock words={dealingIn} at={{ x: 1364, y: 200 }} />
      {seats.map((seat, index) =>
        seat ? (
          <Seat key={index} index={index} seat={seat} scene={scene} Plate={Plate} />
        ) : (
          <EmptySeat key={index} index={index} at={circleOf(index)} shape="circle" onSit={onSit} />
        ),
      )}
      <CoachBubble />
      <CountingTrainer />
    </>
  );
}
