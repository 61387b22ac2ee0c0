// Real cards, of which the dealer taps only each hand's result.
import { msg } from '@lingui/core/macro';
import type { QuickRecord } from '../../../contract/games/records';
import { sumOf } from '../../../contract/money';
import { must } from '../../../contract/refusal';
import { BETTING_CIRCLE } from '../../../contract/table';
import type { TableEvent } from '../../../contract/table';
import type { DealerMode, SeatMoney } from '../../game';
import { forgetDisplacedMarks, markDealer, markHand, markSeat } from './quick-marks';
import { quickNetCents, quickStakedCents, quickView } from './quick-results';

function money(record: QuickRecord): SeatMoney[] {
  return quickView(record).seats.map((seat) => ({
    stakedCents: quickStakedCents(seat),
    netCents: quickNetCents(seat),
  }));
}

/** There are no hands on the screen, so each seat's stakes are shown and paid as one. */
function payoutEvents(record: QuickRecord): TableEvent[] {
  const { seats } = quickView(record);
  const bets = seats.map((each) => ({
    seat: each.seat,
    spot: BETTING_CIRCLE,
    cents: quickStakedCents(each),
  }));
  const results = seats.map((each): TableEvent => {
    const netCents = quickNetCents(each) ?? 0;
    const plain = netCents > 0 ? 'win' : netCents < 0 ? 'lose' : 'push';
    const outcome = each.hands[0]?.result?.outcome === 'blackjack' ? 'blackjack' : plain;
    return { type: 'result', seat: each.seat, hand: 0, outcome, netCents };
  });
  return [{ type: 'round-start', bets }, ...results];
}

export const quick: DealerMode<QuickRecord> = {
  recordKind: 'quick',
  start: (rules, bettors) => ({
    kind: 'quick',
    rules,
    seats: bettors.map(({ seat, playerId, bets }) => ({
      seat,
      playerId,
      betCents: sumOf(bets, (bet) => bet.cents),
      insured: false,
      hands: [{ mark: null, doubled: false }],
    })),
    dealer: null,
  }),
  money,
  isFinished: (record) => money(record).every(({ netCents }) => netCents !== null),
  story: quickView,

  marks: (record) => ({
    'mark-hand': (input) => markHand(record, input),
    'mark-seat': (input) => markSeat(record, input),
    'mark-dealer': ({ result }) => markDealer(record, result),
  }),
  unfinished: msg`Tap a result for every hand first.`,
  tidy: forgetDisplacedMarks,
  payoutEvents,

  bets: ({ seats }, position) => [
    { spot: BETTING_CIRCLE, cents: must(seats[position], 'seat').betCents },
  ],
  replaceBets({ seats }, position, bets) {
    must(seats[position], 'seat').betCents = sumOf(bets, (bet) => bet.cents);
  },
  chips: (record, position) => [
    { spot: BETTING_CIRCLE, cents: must(money(record)[position], 'seat').stakedCents },
  ],
  view: quickView,
  correctionView: (record) => ({ ...quickView(record), rules: record.rules }),
};
