import type { VNode } from 'preact';
import { dollars, signedDollars } from '../../../main/contract/money';
import { DEALER_RESULTS, QUICK_OUTCOMES } from '../../../main/contract/real-round';
import type {
  Payout,
  QuickHandView,
  QuickOutcome,
  QuickSeatView,
  QuickView,
  RealRoundView,
} from '../../../main/contract/real-round';
import { Button } from '../../controls/button';
import { send, view } from '../../link/booth';
import { CIRCLE_RADIUS, circleOf } from '../../tables/blackjack/places';
import { positionAt } from '../../tables/position';
import { CancelButton, ConfirmButton } from './round-buttons';

type QuickRound = RealRoundView & QuickView;

const MARK_WORDS: Record<QuickOutcome, string> = {
  win: 'Win',
  lose: 'Lose',
  push: 'Push',
  blackjack: 'Blackjack',
  surrender: 'Surrender',
};

const DEALER_MEANINGS = { bust: 'Hands not marked win', blackjack: 'Hands not marked lose' };

function NetTag({
  netCents,
  class: kind = '',
  style,
}: {
  netCents: number;
  class?: string;
  style?: Record<string, string>;
}): VNode {
  const [tone, words] =
    netCents > 0 ? ['win', 'Win'] : netCents < 0 ? ['lose', 'Lose'] : ['push', 'Even'];
  return (
    <p class={`tag ${tone} ${kind}`} style={style}>
      {words} {netCents !== 0 && signedDollars(netCents)}
    </p>
  );
}

interface HandProps {
  seat: number;
  index: number;
  hand: QuickHandView;
}

function Marks({
  seat,
  index,
  hand,
  marks,
}: HandProps & { marks: readonly QuickOutcome[] }): VNode {
  return (
    <div class={`quick-marks ${hand.result ? '' : 'unmarked'}`}>
      {marks.map((mark) => (
        <Button
          key={mark}
          class={`mark-${mark}`}
          pressed={(hand.mark ?? hand.result?.outcome) === mark}
          disabled={!hand.mayMark.includes(mark)}
          onPress={() => send('mark-hand', { seat, hand: index, mark })}
        >
          {MARK_WORDS[mark]}
        </Button>
      ))}
    </div>
  );
}

function DoubleButton({ seat, index, hand }: HandProps): VNode {
  return (
    <Button
      look="quiet"
      pressed={hand.doubled}
      disabled={!hand.mayDouble}
      onPress={() => send('mark-hand', { seat, hand: index, doubled: !hand.doubled })}
    >
      Double
    </Button>
  );
}

function SplitHand(props: HandProps): VNode {
  const name = `Hand ${props.index + 1}`;
  return (
    <div class="quick-hand" role="group" aria-label={name}>
      <p>
        {name} · {dollars(props.hand.stakeCents)}
      </p>
      <DoubleButton {...props} />
      <Marks {...props} marks={['win', 'lose', 'push']} />
    </div>
  );
}

function SeatResults({ seat: marked, payout }: { seat: QuickSeatView; payout: Payout }): VNode {
  const { seats, rules } = view().table;
  const { seat, hands, insuranceCents } = marked;
  const name = seats[seat]?.name ?? '';
  const only = hands.length === 1 && hands[0] && { seat, index: 0, hand: hands[0] };
  const marks = QUICK_OUTCOMES.filter(
    (mark) => mark !== 'surrender' || rules.blackjack.surrender !== 'none',
  );
  const setHands = (handCount: number) => () => send('mark-seat', { seat, handCount });
  const { x, y } = circleOf(seat);
  return (
    <div class="quick-column" style={{ left: `${x}px`, '--foot': `${y - CIRCLE_RADIUS}px` }}>
      <div class="quick-seat" role="group" aria-label={`Result for ${name}`}>
        <bdi class="one-line">{name}</bdi>
        {payout.netCents === null ? (
          <p class="tag">Staked {dollars(payout.stakedCents)}</p>
        ) : (
          <NetTag netCents={payout.netCents} />
        )}
        {only ? (
          <Marks {...only} marks={marks} />
        ) : (
          hands.map((hand, index) => <SplitHand key={index} {...{ seat, index, hand }} />)
        )}
        <div class="quick-extras">
          {only ? (
            <DoubleButton {...only} />
          ) : (
            <Button look="quiet" onPress={setHands(hands.length - 1)}>
              Undo split
            </Button>
          )}
          <Button look="quiet" disabled={!marked.maySplit} onPress={setHands(hands.length + 1)}>
            Split
          </Button>
          <Button
            look="quiet"
            pressed={insuranceCents > 0}
            disabled={!rules.blackjack.insurance}
            onPress={() => send('mark-seat', { seat, insured: insuranceCents === 0 })}
          >
            Insure
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Above each circle: the buttons while the round is open, and then what it paid. */
export function QuickSeats({ real }: { real: QuickRound }): VNode {
  const { roundIsOpen, seats } = view().table;
  return (
    <>
      {real.payouts.map((payout) => {
        const seat = real.seats.find((each) => each.seat === payout.seat);
        if (roundIsOpen) return seat && <SeatResults key={seat.seat} {...{ seat, payout }} />;
        if (payout.netCents === null || seats[payout.seat]?.bets.length) return null;
        const { x, y } = circleOf(payout.seat);
        const style = positionAt({ x, y: y - CIRCLE_RADIUS - 36 });
        return <NetTag key={payout.seat} netCents={payout.netCents} class="at" style={style} />;
      })}
    </>
  );
}

export function QuickControls({ real }: { real: QuickRound }): VNode {
  return (
    <>
      <CancelButton real={real} />
      <p class="lead dealer-prompt">
        {real.maySettle
          ? 'Check the payouts, then confirm.'
          : "Deal the cards. Tap each hand's result."}
      </p>
      {DEALER_RESULTS.map((result) => (
        <Button
          key={result}
          class="dealer-result"
          pressed={real.dealer === result}
          detail={DEALER_MEANINGS[result]}
          onPress={() => send('mark-dealer', { result: real.dealer === result ? null : result })}
        >
          Dealer {result}
        </Button>
      ))}
      <ConfirmButton real={real} />
    </>
  );
}
