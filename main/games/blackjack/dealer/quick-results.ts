// What each hand of a quick round wins or loses, and which marks the rules allow.
import { msg } from '@lingui/core/macro';
import type { BlackjackRules } from '../../../contract/games/blackjack';
import { QUICK_OUTCOMES } from '../../../contract/games/real-round';
import type {
  DealerResult,
  QuickHand,
  QuickHandView,
  QuickOutcome,
  QuickSeatView,
  QuickView,
} from '../../../contract/games/real-round';
import type { QuickRecord, QuickSeat } from '../../../contract/games/records';
import type { Message } from '../../../contract/language';
import { sumOf } from '../../../contract/money';
import { Refusal } from '../../../contract/refusal';
import { insuranceNetCents, netCentsAgainstNatural, netCentsOf } from '../payout';

/** What decides a hand besides its own mark. */
type House = Pick<QuickRecord, 'rules' | 'dealer'>;

const UNMARKED: Record<DealerResult, QuickOutcome> = { bust: 'win', blackjack: 'lose' };

/** Null if the hand could have ended so. */
export function whyNotMark(
  { rules, dealer }: House,
  seat: QuickSeat,
  hand: QuickHand,
  mark: QuickOutcome,
): Message | null {
  const isPlain = seat.hands.length === 1 && !hand.doubled;
  if (mark === 'surrender' && rules.surrender === 'none')
    return msg`These rules have no surrender.`;
  if (mark === 'surrender' && !isPlain) return msg`A split or doubled hand cannot surrender.`;
  if (mark === 'blackjack' && !isPlain) return msg`A split or doubled hand is never a blackjack.`;
  if (dealer === 'bust' && mark === 'push') return msg`Nobody pushes when the dealer busts.`;
  if (dealer !== 'blackjack' || mark === 'lose' || mark === 'blackjack') return null;
  return mark === 'push' && isPlain ? null : msg`Only a blackjack escapes the dealer's blackjack.`;
}

function mayDouble(rules: BlackjackRules, seat: QuickSeat): boolean {
  return seat.hands.length === 1 || rules.doubleAfterSplit;
}

function checkSeat(house: House, seat: QuickSeat): void {
  const { rules } = house;
  const refuse = (why: Message | null): void => {
    if (why) throw new Refusal('invalid', why);
  };
  if (seat.insured && !rules.insurance) refuse(msg`These rules have no insurance.`);
  if (seat.hands.length < 1 || seat.hands.length > rules.maxSplitHands)
    refuse(msg`These rules allow a seat up to ${{ most: rules.maxSplitHands }} hands.`);
  for (const hand of seat.hands) {
    if (hand.doubled && !mayDouble(rules, seat))
      refuse(msg`These rules allow no double after a split.`);
    if (hand.mark) refuse(whyNotMark(house, seat, hand, hand.mark));
  }
}

function resultOf(
  { rules, dealer }: House,
  { betCents }: QuickSeat,
  { mark }: QuickHand,
  index: number,
  stakeCents: number,
): QuickHandView['result'] {
  const outcome = mark ?? (dealer && UNMARKED[dealer]);
  if (outcome === null) return null;
  if (dealer !== 'blackjack') return { outcome, netCents: netCentsOf(rules, outcome, stakeCents) };
  const netCents =
    outcome === 'lose' ? netCentsAgainstNatural(rules, index, betCents, stakeCents) : 0;
  return { outcome: netCents === 0 ? 'push' : 'lose', netCents };
}

function seatView(house: House, seat: QuickSeat): QuickSeatView {
  checkSeat(house, seat);
  const { rules, dealer } = house;
  const insuranceCents = seat.insured ? seat.betCents / 2 : 0;
  return {
    seat: seat.seat,
    hands: seat.hands.map((hand, index) => {
      const stakeCents = seat.betCents * (hand.doubled ? 2 : 1);
      return {
        mark: hand.mark,
        doubled: hand.doubled,
        stakeCents,
        result: resultOf(house, seat, hand, index, stakeCents),
        mayMark: QUICK_OUTCOMES.filter((mark) => !whyNotMark(house, seat, hand, mark)),
        mayDouble: mayDouble(rules, seat),
      };
    }),
    insuranceCents,
    insuranceNetCents: seat.insured ? insuranceNetCents(insuranceCents, dealer === 'blackjack') : 0,
    maySplit: seat.hands.length < rules.maxSplitHands,
  };
}

/** Works out every hand's result, and refuses a record that the rules could not have led to. */
export function quickView(record: QuickRecord): QuickView {
  const seats = record.seats.map((seat) => seatView(record, seat));
  return { kind: 'quick', dealer: record.dealer, seats };
}

export function quickStakedCents(seat: QuickSeatView): number {
  return seat.insuranceCents + sumOf(seat.hands, (hand) => hand.stakeCents);
}

/** Null until every hand has a result. */
export function quickNetCents(seat: QuickSeatView): number | null {
  if (seat.hands.some((hand) => hand.result === null)) return null;
  return seat.insuranceNetCents + sumOf(seat.hands, (hand) => hand.result?.netCents ?? 0);
}
