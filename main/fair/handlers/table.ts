import { msg } from '@lingui/core/macro';
import type { tableCommands } from '../../contract/commands/table';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { COVER_REPORT_MS } from '../../contract/table';
import { checkMove, gameById } from '../../games/list';
import type { Context } from '../context';
import type { Handlers } from '../handler';
import { choose } from '../room/parts';
import { checkWholeBet, layChips, repeatBet } from '../tables/betting';
import { allowTimeToBet } from '../tables/betting-clock';
import { windClocks } from '../tables/clocks';
import { act, hint } from '../tables/playing';
import { startIfAllReady } from '../tables/round-start';
import { noteActivity } from '../tables/seat-lock';
import { changeGame, vacate } from '../tables/seating';
import {
  isLocked,
  requireBetweenRounds,
  requireUnlocked,
  seatAt,
  takenSeats,
} from '../tables/table';
import type { Seat, Table } from '../tables/table';
import { requireOffered } from '../tables/table-game';
import { train } from '../tables/training';
import { waitsAt } from '../tables/waits';
import { releasedHandlers } from './released';

/** A command for one signed-in seat at the caller's own table. */
function forSeat<Input extends { seat: number }>(
  run: (context: Context, table: Table, seat: Seat, input: Input) => void,
): { checksRevision: true; run: (context: Context, input: Input) => void } {
  return {
    checksRevision: true,
    run: (context, input) => run(context, context.table, seatAt(context.table, input.seat), input),
  };
}

/** A change to the seat's bet, which also shows that its player is there and busy. */
function forBettor<Input extends { seat: number }>(
  run: (context: Context, table: Table, seat: Seat, input: Input) => void,
): ReturnType<typeof forSeat<Input>> {
  return forSeat((context, table, seat, input) => {
    requireUnlocked(table, seat);
    run(context, table, seat, input);
    noteActivity(context, seat);
    allowTimeToBet(context, table, seat);
  });
}

export const tableHandlers: Handlers<typeof tableCommands> = {
  ...releasedHandlers,

  'add-chip': forBettor((context, table, seat, { spot, cents }) =>
    layChips(context, table, seat, [...seat.taps, [{ spot, cents }]]),
  ),
  'undo-chip': forBettor((context, table, seat) =>
    layChips(context, table, seat, seat.taps.slice(0, -1)),
  ),
  'clear-bet': forBettor((context, table, seat) => layChips(context, table, seat, [])),
  'repeat-bet': forBettor(repeatBet),

  ready: forBettor((context, table, seat, { ready }) => {
    requireBetweenRounds(table);
    if (ready) checkWholeBet(context, table, seat);
    // At the room's table, whatever chips lie when its clock runs out are played.
    Object.assign(seat, { ready: ready && !table.atRoom, absence: null });
    startIfAllReady(context, table);
  }),

  act: {
    ...forSeat<ParsedInputOf<'act'>>((context, table, seat, { action }) =>
      (table.atRoom ? choose : act)(context, table, seat, action),
    ),
    checkInput: ({ action }) => checkMove(action),
  },

  leave: {
    ...forSeat((context, table, seat) => {
      vacate(context, table, seat);
      startIfAllReady(context, table);
    }),
    worksWhenFinal: true,
  },

  'still-here': {
    run(context, input) {
      const { table } = context;
      const seat = seatAt(table, input.seat);
      if (seat.absence === 'asked') seat.absence = null;
      if (!isLocked(table, seat)) noteActivity(context, seat);
    },
  },

  'cover-table': {
    reads: true,
    run(context, { covered }) {
      context.presenceAt().coveredUntilMs = covered ? context.nowMs + 4 * COVER_REPORT_MS : 0;
      windClocks(context, context.table, waitsAt(context, context.table));
    },
  },

  'choose-game': {
    checkInput: ({ game }) => void gameById(game),
    checksRevision: true,
    run(context, { game }) {
      const { table } = context;
      requireOffered(context, table, game);
      if (game !== table.game && takenSeats(table).some((seat) => seat.ready)) {
        throw new Refusal('not-now', msg`Someone is ready to play. Change games after this round.`);
      }
      changeGame(table, game);
    },
  },

  train: { checksRevision: true, run: ({ table }, { on }) => train(table, on) },
  hint: { reads: true, checksRevision: true, run: (context) => hint(context, context.table) },
};
