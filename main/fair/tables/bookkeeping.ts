// Moves the money of a round, in any game: stakes into its pot, and out again as it is decided.
import { msg } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import { moneyText } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { SeatMoney } from '../../games/game';
import { post, POTS } from '../../ledger/ledger';
import type { TransferKind } from '../../ledger/ledger';
import type { Context } from '../context';
import { bankOf, insertRound } from '../history/rounds';
import { seatFunds, seatName } from './seating';
import { seatAt } from './table';
import type { Seat, Table, TableRound } from './table';

export function openRound(context: Context, table: Table, record: GameRecord): TableRound {
  const { id: tableId, mode } = table;
  const isReal = record.seats.some((seat) => seat.playerId !== null);
  return (table.round = {
    id: isReal
      ? insertRound(context.store, { tableId, mode, record, at: context.author.at })
      : null,
    record,
    booked: record.seats.map(() => ({ stakedCents: 0, netCents: null })),
    open: true,
  });
}

/** Moves whatever money the round's progress calls for: `money` is its seats' totals so far. */
export function bookRound(
  context: Context,
  table: Table,
  money: readonly SeatMoney[],
  round = must(table.round, 'round'),
): void {
  round.record.seats.forEach(({ seat: index }, position) => {
    const booked = must(round.booked[position], 'booked seat');
    if (booked.netCents !== null) return;
    const { stakedCents, netCents } = must(money[position], "seat's money");
    const seat = seatAt(table, index);
    const moreCents = stakedCents - booked.stakedCents;
    if (moreCents > 0 && moreCents > seatFunds(context, seat)) {
      const has = moneyText(seatFunds(context, seat));
      const needs = moneyText(moreCents);
      throw new Refusal(
        'cannot-afford',
        msg`That takes ${needs}, and ${{ name: seatName(context, seat) }} has ${has}.`,
      );
    }
    if (seat.playerId === null) {
      seat.practiceCents += (netCents === null ? 0 : stakedCents + netCents) - moreCents;
    } else {
      bookSeat(context, table, round, seat, moreCents, { stakedCents, netCents });
    }
    round.booked[position] = { stakedCents, netCents };
  });
}

function bookSeat(
  context: Context,
  table: Table,
  round: TableRound,
  seat: Seat,
  moreCents: number,
  { stakedCents, netCents }: SeatMoney,
): void {
  if (moreCents === 0 && netCents === null) return;
  const { store, author } = context;
  const playerId = must(seat.playerId, 'player');
  const roundId = must(round.id, 'stored round');
  const move = (kind: TransferKind, from: number, to: number, cents: number): void =>
    post(store, author, { kind, from, to, cents: Math.max(cents, 0), playerId, roundId });

  move('stake', playerId, POTS, moreCents);
  move('return', POTS, playerId, -moreCents);
  if (netCents === null) {
    return store.run('UPDATE accounts SET in_play_cents = ? WHERE id = ?', stakedCents, playerId);
  }
  const bank = bankOf(round.record);
  move('loss', POTS, bank, -netCents);
  move('return', POTS, playerId, stakedCents + Math.min(netCents, 0));
  move('win', bank, playerId, netCents);
  store.run('UPDATE accounts SET in_play_cents = 0, rounds = rounds + 1 WHERE id = ?', playerId);
  // The room's draws reach its tables only after the big screen has shown them.
  if (table.atRoom) return;
  context.afterCommit.push(() => context.services.heldResults.hold(table.id, playerId, netCents));
}
