import { msg } from '@lingui/core/macro';
import type { dealerCommands } from '../../contract/commands/dealer';
import { Refusal } from '../../contract/refusal';
import { isRealMode } from '../../contract/table';
import { dealerMode, gameById } from '../../games/list';
import { allStalls } from '../cashier/cashier';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { addPlayer, freeName, playerById, searchPlayers } from '../players/players';
import { maySignIn, servedPlayer } from '../players/served-players';
import { similarTo } from '../players/similar-names';
import { giveSpare, ticketByCode } from '../players/tickets';
import type { Ticket } from '../players/tickets';
import { leaveRoom } from '../room/members';
import { hashPin } from '../staff/pin-hash';
import { admitPlayer } from '../tables/arrival';
import { checkWholeBet, passes, repeatBet, requireMayBet } from '../tables/betting';
import { startRound } from '../tables/round-start';
import { changeGame, seatName } from '../tables/seating';
import { clearFelt, requireBetweenRounds, takenSeats } from '../tables/table';
import type { Seat, Table } from '../tables/table';
import { releaseTable } from '../tables/waits';
import { cashierHandlers, disputeHandlers } from './counter';
import { realRoundHandlers } from './real-round';
import { requireOffered } from '../tables/table-game';

const MOST_MATCHES = 6;

function dealersTable({ table }: Context): Table {
  if (table.mode === 'self') throw new Refusal('not-now', msg`Choose how to run the table first.`);
  return table;
}

/** The dealer confirms every bet at once, so a refusal must say whose is wrong. */
function confirmBet(context: Context, table: Table, seat: Seat): void {
  try {
    checkWholeBet(context, table, seat);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `${seatName(context, seat)}:`, ...error.sentences);
  }
  seat.ready = true;
}

function spareTicket({ store }: Context, code: string): Ticket {
  const ticket = ticketByCode(store, code);
  if (ticket.playerId) throw new Refusal('not-now', msg`That ticket already has a player.`);
  return ticket;
}

/** Format 1 did not note who sat out, but the round on the felt tells. */
function playedLastRound(table: Table, seat: Seat): boolean {
  return table.round ? seat.dealtIn : !seat.satOut;
}

export const dealerHandlers: Handlers<typeof dealerCommands> = {
  ...realRoundHandlers,
  ...cashierHandlers,
  ...disputeHandlers,

  'run-table': {
    checkInput: ({ game }) => void gameById(game),
    run(context, { mode, game }) {
      const { table } = context;
      if (isRealMode(mode) && !dealerMode(gameById(game), mode)) {
        throw new Refusal('invalid', `A ${game} table cannot be run as "${mode}".`);
      }
      requireBetweenRounds(table);
      requireOffered(context, table, game);
      leaveRoom(table);
      if (mode === 'self') releaseTable(context, table);
      if (mode !== table.mode) clearFelt(table);
      changeGame(table, game);
      for (const seat of takenSeats(table)) Object.assign(seat, { ready: false, absence: null });
      table.mode = mode;
      table.revision++;
    },
  },

  'find-players': {
    reads: true,
    run: (context, { name }) =>
      searchPlayers(context.store, name)
        .slice(0, MOST_MATCHES)
        .map((player) => servedPlayer(context, player)),
  },

  'find-similar': {
    reads: true,
    run(context, { name }) {
      const { store } = context;
      const names = store.all<{ id: number; name: string }>(
        'SELECT player_id AS id, name FROM names',
      );
      return {
        players: similarTo(name, names).map(({ id }) =>
          servedPlayer(context, playerById(store, id)),
        ),
        stalls: similarTo(name, allStalls(store)).map((stall) => stall.name),
      };
    },
  },

  'find-ticket': {
    reads: true,
    run(context, { code }) {
      const { playerId } = ticketByCode(context.store, code);
      return playerId === null ? null : servedPlayer(context, playerById(context.store, playerId));
    },
  },

  'add-player': {
    run(context, { name, ticket: code }) {
      const { store } = context;
      const ticket = code === undefined ? null : spareTicket(context, code);
      const source = context.author.role === 'organiser' ? 'desk' : 'walk-up';
      const playerId = addPlayer(store, { name: freeName(context, name), source });
      // A namesake's plate may have changed.
      context.concernsSharedScreens = true;
      if (ticket) giveSpare(store, ticket, playerId);
      return servedPlayer(context, playerById(store, playerId));
    },
  },

  'give-sign-in': {
    run(context, input) {
      const { store, author } = context;
      const { playerId } = input;
      const player = playerById(store, playerId);
      if (maySignIn(context, player)) {
        throw new Refusal(
          'not-now',
          msg`${{ name: player.name }} already has a PIN or a ticket. Only the organiser can replace it.`,
        );
      }
      if ('ticket' in input) giveSpare(store, spareTicket(context, input.ticket), playerId);
      else store.run('UPDATE players SET pin_hash = ? WHERE id = ?', hashPin(input.pin), playerId);
      writeJournal(store, author, { kind: 'give-sign-in', playerId });
    },
  },

  'seat-player': {
    run(context, { playerId, seat }) {
      dealersTable(context);
      requireState(context.fair, 'open', 'paused');
      return { seat: admitPlayer(context, playerId, seat).index };
    },
  },

  'repeat-all': {
    checksRevision: true,
    run(context) {
      const table = dealersTable(context);
      requireBetweenRounds(table);
      // Chips already laid out are a new bet, which stays.
      const seats = takenSeats(table).filter(
        (seat) =>
          seat.taps.length === 0 && seat.lastBets.length > 0 && playedLastRound(table, seat),
      );
      if (seats.length === 0) {
        throw new Refusal('not-now', msg`There is no earlier bet to repeat from the last round.`);
      }
      for (const seat of seats) requireMayBet(context, table, seat);
      const skipped = seats.filter((seat) => !passes(() => repeatBet(context, table, seat)));
      return { skipped: skipped.map((seat) => seatName(context, seat)) };
    },
  },

  'start-round': {
    checksRevision: true,
    run(context) {
      const table = dealersTable(context);
      requireBetweenRounds(table);
      const bettors = takenSeats(table).filter((seat) => seat.taps.length > 0);
      if (bettors.length === 0) throw new Refusal('not-now', msg`Take a bet first.`);
      for (const seat of bettors) confirmBet(context, table, seat);
      startRound(context, table);
    },
  },
};
