import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type {
  Payout,
  QuickSeatView,
  QuickView,
  RealRoundView,
} from '../../../../main/contract/games/real-round';
import { moneyText } from '../../../../main/contract/money';
import { view } from '../../../link/booth';
import { CancelButton, ConfirmButton } from '../../../staff/dealer/round-buttons';
import { netInWords, netTone } from '../../../table/net-words';
import { positionAt } from '../../../table/position';
import { CIRCLE_RADIUS, circleOf, plateOf } from '../places';
import { DealerResults, SeatMarks, sendMark } from './quick-marks';

type QuickRound = RealRoundView & QuickView;

function NetTag({
  netCents,
  class: kind = '',
  style,
}: {
  netCents: number;
  class?: string;
  style?: Record<string, string>;
}): VNode {
  return (
    <p class={`tag ${netTone(netCents)} ${kind}`} style={style}>
      {netInWords(netCents)}
    </p>
  );
}

/** Half the height of a name plate, which the buttons must not cover. */
const PLATE_REACH = 54;

function SeatResults({ seat: marked, payout }: { seat: QuickSeatView; payout: Payout }): VNode {
  const { seats, rules } = view().table;
  const { x, y } = circleOf(marked.seat);
  const style = {
    left: `${x}px`,
    '--foot': `${y - CIRCLE_RADIUS}px`,
    '--plate': `${plateOf(marked.seat).y - PLATE_REACH}px`,
  };
  const name = seats[marked.seat]?.name ?? '';
  return (
    <div class="quick-column" style={style}>
      <SeatMarks {...{ name, marked }} rules={rules.blackjack} onMark={sendMark}>
        {payout.netCents === null ? (
          <p class="tag">{t`Staked ${{ amount: moneyText(payout.stakedCents) }}`}</p>
        ) : (
          <NetTag netCents={payout.netCents} />
        )}
      </SeatMarks>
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
          ? t`Check the payouts, then confirm.`
          : t`Deal the cards. Tap each hand's result.`}
      </p>
      <DealerResults dealer={real.dealer} onMark={sendMark} />
      <ConfirmButton real={real} />
    </>
  );
}
