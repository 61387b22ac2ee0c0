import type { BlackjackView, RoundSeatView, TurnView } from '../../contract/table';
import { nameOf } from '../../games/blackjack/card';
import { isWarm, oddsFor } from '../../games/blackjack/odds/coach';
import type { Round } from '../../games/blackjack/round';
import type { RoundSeat } from '../../games/blackjack/seat';
import type { Context } from '../context';
import { awaitsChoice, blackjackRound, offeredActions } from './blackjack-play';
import { seatAt } from './table';
import type { Table } from './table';

function roundSeatView(seat: RoundSeat): RoundSeatView {
  return {
    seat: seat.seat,
    hands: seat.hands.map((hand) => ({
      cards: hand.cards.map(nameOf),
      total: hand.total,
      stakeCents: hand.stakeCents,
      doubled: hand.stakeCents > seat.betCents,
      result: hand.outcome && { outcome: hand.outcome, netCents: hand.netCents },
    })),
    insuranceCents: seat.insuranceCents,
    insuranceNetCents: seat.insuranceNetCents,
  };
}

/** Practice always has the coach; the organiser decides for real play. */
export function mayHint({ settings }: Context, table: Table, round: Round): boolean {
  return settings.coach !== 'off' || seatAt(table, round.turnSeat.seat).playerId === null;
}

function turnView(context: Context, table: Table, round: Round): TurnView {
  const offered = offeredActions(context, table, round);
  const showsOdds = context.settings.coach === 'odds' && isWarm(round.rules);
  return {
    seat: round.turnSeat.seat,
    hand: round.handIndex,
    choices: offered.map((action) => ({ action, costCents: round.costCents(action) })),
    mayHint: mayHint(context, table, round),
    odds: showsOdds ? oddsFor(round, offered) : null,
  };
}

/** The cards as they lie. A round holds nothing that the room has not seen. */
function feltView(round: Round): BlackjackView {
  const { dealer, holeIsDown } = round;
  return {
    dealer: { cards: dealer.cards.map(nameOf), total: dealer.total, holeIsDown },
    seats: round.seats.map(roundSeatView),
    turn: null,
  };
}

export function blackjackView(context: Context, table: Table): BlackjackView | null {
  const round = blackjackRound(table);
  if (!round) return null;
  const { dealer, seats } = feltView(round);
  return {
    dealer,
    seats: seats.filter(({ seat }) => table.seats[seat]?.dealtIn),
    turn: awaitsChoice(round) ? turnView(context, table, round) : null,
  };
}
