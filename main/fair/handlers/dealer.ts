import type { dealerCommands } from '../../contract/commands/dealer';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import type { Handlers } from '../handler';
import { addPlayer, freeName } from '../players/players';
import { checkWholeBet } from '../table/betting';
import { startRound } from '../table/round-start';
import { changeGame, seatPlayer } from '../table/seating';
import { requireBetweenRounds, takenSeats } from '../table/table';
import type { Table } from '../table/table';
import { releaseTable } from '../table/waits';

function dealersTable({ table }: Context): Table {
  if (table.mode === 'self') throw new Refusal('not-now', 'Choose how to run the table first.');
  return table;
}

export const dealerHandlers: Handlers<typeof dealerCommands> = {
  'run-table': {
    role: 'dealer',
    run(context, { mode, game }) {
      const { table } = context;
      requireBetweenRounds(table);
      if (mode === 'self') releaseTable(context, table);
      changeGame(table, game);
      for (const seat of takenSeats(table)) Object.assign(seat, { ready: false, absence: null });
      table.mode = mode;
      table.revision++;
    },
  },

  'add-player': {
    role: 'dealer',
    run: (context, { name }) => ({
      playerId: addPlayer(context.store, { name: freeName(context, name), source: 'walk-up' }),
    }),
  },

  'seat-player': {
    role: 'dealer',
    run(context, { playerId, seat }) {
      dealersTable(context);
      requireState(context.fair, 'open', 'paused');
      seatPlayer(context, playerId, seat);
    },
  },

  'start-round': {
    role: 'dealer',
    checksRevision: true,
    run(context) {
      const table = dealersTable(context);
      requireBetweenRounds(table);
      const bettors = takenSeats(table).filter((seat) => seat.taps.length > 0);
      if (bettors.length === 0) throw new Refusal('not-now', 'Take a bet first.');
      for (const seat of bettors) {
        checkWholeBet(context, table, seat);
        seat.ready = true;
      }
      startRound(context, table);
    },
  },
};
