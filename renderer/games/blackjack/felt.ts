// The cards and stakes as the animation has them so far: each event is one small change.
import type { BlackjackEvent } from '../../../main/contract/games/blackjack';
import { must } from '../../../main/contract/refusal';
import type {
  BlackjackView,
  HandView,
  RoundSeatView,
  TableEvent,
} from '../../../main/contract/table';

const NO_TOTAL = { points: 0, soft: false };

export const BARE_FELT: BlackjackView = {
  dealer: { cards: [], total: NO_TOTAL, holeIsDown: false },
  seats: [],
  turn: null,
};

function newHand(stakeCents: number): HandView {
  return { cards: [], total: NO_TOTAL, stakeCents, doubled: false, result: null };
}

function seatOn(felt: BlackjackView, index: number): RoundSeatView {
  return must(
    felt.seats.find(({ seat }) => seat === index),
    'seat on the felt',
  );
}

export function handOn(felt: BlackjackView, place: { seat: number; hand: number }): HandView {
  return must(seatOn(felt, place.seat).hands[place.hand], 'hand on the felt');
}

function takeAction(felt: BlackjackView, event: Extract<BlackjackEvent, { type: 'action' }>): void {
  const [seat, hand] = [seatOn(felt, event.seat), handOn(felt, event)];
  if (event.action === 'insure') {
    Object.assign(seat, { insuranceCents: event.stakeCents, insuranceNetCents: null });
  } else if (event.action === 'double') {
    Object.assign(hand, { stakeCents: hand.stakeCents + event.stakeCents, doubled: true });
  } else if (event.action === 'split') {
    seat.hands.splice(event.hand + 1, 0, {
      ...newHand(event.stakeCents),
      cards: hand.cards.splice(1),
    });
  }
}

export function feltAfter(before: BlackjackView, event: TableEvent): BlackjackView {
  const felt = { ...structuredClone(before), turn: null };
  switch (event.type) {
    case 'round-start':
      return {
        ...BARE_FELT,
        seats: event.bets.map(({ seat, cents }) => ({
          seat,
          hands: [newHand(cents)],
          insuranceCents: 0,
          insuranceNetCents: 0,
        })),
      };
    case 'card':
      handOn(felt, event).cards.push(event.card);
      handOn(felt, event).total = event.total;
      break;
    case 'dealer-card':
    case 'reveal':
      felt.dealer = {
        cards: [...felt.dealer.cards, event.card],
        total: event.total,
        holeIsDown: false,
      };
      break;
    case 'hole-card':
      felt.dealer.holeIsDown = true;
      break;
    case 'action':
      takeAction(felt, event);
      break;
    case 'insurance-result':
      seatOn(felt, event.seat).insuranceNetCents = event.netCents;
      break;
    case 'result':
      handOn(felt, event).result = { outcome: event.outcome, netCents: event.netCents };
      break;
    default:
      break;
  }
  return felt;
}

/** Real cards show their results before the dealer confirms, while the stakes still lie. */
export function beforePaying(felt: BlackjackView): BlackjackView {
  const seats = felt.seats.map((seat) => ({
    ...seat,
    hands: seat.hands.map((hand) => ({ ...hand, result: null })),
    insuranceNetCents: seat.insuranceCents > 0 ? null : 0,
  }));
  return { ...felt, seats };
}

/** Whether a seat's first two cards still lie face down, where the house deals them so. */
export function isConcealed(felt: BlackjackView, seat: RoundSeatView): boolean {
  const [hand] = seat.hands;
  const dealerHasPlayed = felt.dealer.cards.length > 1;
  return seat.hands.length === 1 && !hand?.doubled && !hand?.result && !dealerHasPlayed;
}
