import type { joiningCommands } from '../../contract/commands/joining';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import type { Handlers } from '../handler';
import { addPlayer, freeName, playerById, searchPlayers } from '../players/players';
import { giveSpare, ticketByCode } from '../players/tickets';
import { hashPin, pinMatches } from '../staff/pin-hash';
import { isBroke } from '../table/betting';
import { seatForPractice, seatPlayer, vacate } from '../table/seating';
import { seatAt } from '../table/table';

const MOST_MATCHES = 6;

/** After closing, a player may still sign in to see how they did. */
function signIn(context: Context, playerId: number, seat: number | undefined): { seat: number } {
  requireState(context.fair, 'open', 'paused', 'closed');
  return { seat: seatPlayer(context, playerId, seat).index };
}

export const joiningHandlers: Handlers<typeof joiningCommands> = {
  'check-name': {
    role: 'anyone',
    reads: true,
    run: (context, { name }) => void freeName(context, name),
  },

  'find-me': {
    role: 'anyone',
    reads: true,
    run: ({ store }, { name }) =>
      searchPlayers(store, name)
        .filter((player) => player.pinHash !== null)
        .slice(0, MOST_MATCHES)
        .map((player) => ({ playerId: player.id, name: player.publicName })),
  },

  'sign-up': {
    role: 'table',
    run(context, { name, pin, seat }) {
      requireState(context.fair, 'open', 'paused');
      if (context.settings.joining === 'tickets') {
        throw new Refusal('forbidden', 'This fair is by ticket. Ask the organiser for one.');
      }
      const player = { name: freeName(context, name), pinHash: hashPin(pin) };
      return signIn(context, addPlayer(context.store, { ...player, source: 'walk-up' }), seat);
    },
  },

  'sign-in': {
    role: 'table',
    run(context, { playerId, pin, seat }) {
      const { pinHash } = playerById(context.store, playerId);
      if (pinHash === null) {
        throw new Refusal(
          'forbidden',
          'That player has no PIN yet. Use your ticket, or ask staff.',
        );
      }
      context.services.throttle.attempt(
        `player ${playerId}`,
        context.nowMs,
        () => pinMatches(pin, pinHash),
        'That PIN is not right. Try again, or ask the organiser to reset it.',
      );
      return signIn(context, playerId, seat);
    },
  },

  'use-ticket': {
    role: 'table',
    run(context, { code, name, seat }) {
      const { store } = context;
      const ticket = ticketByCode(store, code);
      if (ticket.playerId !== null) return signIn(context, ticket.playerId, seat);
      requireState(context.fair, 'open', 'paused');
      if (name === undefined) return { needsName: true };
      const playerId = addPlayer(store, { name: freeName(context, name), source: 'walk-up' });
      giveSpare(store, ticket, playerId);
      return signIn(context, playerId, seat);
    },
  },

  'match-ticket': {
    role: 'anyone',
    reads: true,
    run: ({ store }, { readings }) =>
      readings.find((code) => store.get('SELECT 1 FROM tickets WHERE code = ?', code)) ?? null,
  },

  'set-pin': {
    role: 'table',
    run({ store, table }, { seat, pin }) {
      const { playerId } = seatAt(table, seat);
      // The screen is shared, so whoever stands at it must not be able to replace a PIN.
      if (playerId === null || playerById(store, playerId).pinHash !== null) {
        throw new Refusal('forbidden', 'Only the organiser can change a PIN.');
      }
      store.run('UPDATE players SET pin_hash = ? WHERE id = ?', hashPin(pin), playerId);
    },
  },

  practise: {
    role: 'table',
    run(context, { seat }) {
      if (!context.settings.practice) throw new Refusal('forbidden', 'Practice is switched off.');
      const { table } = context;
      const sitter = seat === undefined ? null : table.seats[seat];
      if (sitter && isBroke(context, table, sitter)) vacate(context, table, sitter);
      return { seat: seatForPractice(context, seat).index };
    },
  },
};
