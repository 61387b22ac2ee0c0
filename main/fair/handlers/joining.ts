import { msg } from '@lingui/core/macro';
import type { joiningCommands } from '../../contract/commands/joining';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import type { Handlers } from '../handler';
import { guessedTicket } from '../phones/joining';
import { checkPin, identify, signUp, ticketHolder } from '../players/identify';
import { freeName, playerById, searchPlayers } from '../players/players';
import type { Player } from '../players/players';
import { rankedRoundsLeft } from '../tables/allowance';
import { admitPlayer } from '../tables/arrival';
import { isBroke } from '../tables/betting';
import { allowTimeToBet } from '../tables/betting-clock';
import { noteActivity } from '../tables/seat-lock';
import { seatForPractice, vacate } from '../tables/seating';
import { requireUnlocked, seatAt } from '../tables/table';
import { mustWait, putOnList, takeOffList } from '../tables/waiting-list';

const MOST_MATCHES = 6;

/** After closing, a player may still sign in to see how they did. */
function signIn(context: Context, playerId: number, seat: number | undefined): { seat: number } {
  requireState(context.fair, 'open', 'paused', 'closed');
  return { seat: admitPlayer(context, playerId, seat).index };
}

/** A name that is only on the roster is not the public's to see. */
function hasCome({ tookPart, source }: Player): boolean {
  return tookPart === 1 || source !== 'roster';
}

function notTheirs(): Refusal {
  return new Refusal('wrong-pin', msg`That ticket is not for this player. Please use your own.`);
}

/** The screen is shared, so standing at it is no proof of whose the seat is. */
function requireMaySetPin(context: Context, index: number, code?: string): void {
  const { store, table } = context;
  const seat = seatAt(table, index);
  requireUnlocked(table, seat);
  if (seat.playerId === null || playerById(store, seat.playerId).pinHash !== null) {
    throw new Refusal('forbidden', msg`Only the organiser can change a PIN.`);
  }
  if (code === undefined) {
    throw new Refusal(
      'invalid',
      msg`Setting a PIN needs your ticket, and this screen did not ask for it. Please ask the organiser.`,
    );
  }
  if (guessedTicket(context, code).playerId !== seat.playerId) throw notTheirs();
}

export const joiningHandlers: Handlers<typeof joiningCommands> = {
  'check-name': { reads: true, run: (context, { name }) => void freeName(context, name) },

  'find-me': {
    reads: true,
    run: ({ store }, { name, evenWithoutPin }) =>
      searchPlayers(store, name)
        .filter((player) => player.pinHash !== null || (evenWithoutPin && hasCome(player)))
        .slice(0, MOST_MATCHES)
        .map(({ id, publicName, pinHash }) => ({
          playerId: id,
          name: publicName,
          ...(evenWithoutPin && { hasPin: pinHash !== null }),
        })),
  },

  'sign-up': {
    run: (context, { name, pin, seat }) => signIn(context, signUp(context, name, pin), seat),
  },

  'sign-in': {
    run: (context, { playerId, pin, seat }) =>
      signIn(context, checkPin(context, playerId, pin), seat),
  },

  'use-ticket': {
    run(context, { code, name, seat }) {
      const playerId = ticketHolder(context, code, name);
      return playerId === null ? { needsName: true } : signIn(context, playerId, seat);
    },
  },

  'wait-for-seat': {
    run(context, identity) {
      const playerId = identify(context, identity);
      if (playerId === null) return { needsName: true };
      if (!mustWait(context, context.table, playerId)) return signIn(context, playerId, undefined);
      return { place: putOnList(context, context.table, playerId) };
    },
  },

  'stop-waiting': {
    run(context, { playerId, proof }) {
      if (identify(context, proof) !== playerId) throw notTheirs();
      takeOffList(context.table, playerId);
    },
  },

  'match-ticket': {
    reads: true,
    run: ({ store }, { readings }) =>
      readings.find((code) => store.get('SELECT 1 FROM tickets WHERE code = ?', code)) ?? null,
  },

  'check-ticket': {
    reads: true,
    run: (context, { seat, code }) => requireMaySetPin(context, seat, code),
  },

  'set-pin': {
    pinToHash(context, { seat, pin, code }) {
      requireMaySetPin(context, seat, code);
      return { pin };
    },
    run(context, { seat: index, pin, code }) {
      requireMaySetPin(context, index, code);
      const seat = seatAt(context.table, index);
      const sql = 'UPDATE players SET pin_hash = ? WHERE id = ?';
      context.store.run(sql, context.hashPin({ pin }), seat.playerId);
      noteActivity(context, seat);
    },
  },

  practise: {
    run(context, { seat }) {
      if (!context.settings.practice)
        throw new Refusal('forbidden', msg`Practice is switched off.`);
      const { table } = context;
      const sitter = seat === undefined ? null : table.seats[seat];
      const isDone =
        sitter &&
        (isBroke(context, table, sitter) || rankedRoundsLeft(context, sitter.playerId) === 0);
      if (isDone) vacate(context, table, sitter);
      const taken = seatForPractice(context, seat);
      allowTimeToBet(context, table, taken);
      return { seat: taken.index };
    },
  },
};
