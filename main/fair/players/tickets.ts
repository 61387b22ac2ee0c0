import { randomInt } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { TICKET_FRAGMENT } from '../../contract/phones';
import { must, Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';

/** Crockford's base 32, which has no letter that looks like another. 12 of them are 60 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;

export interface Ticket {
  id: number;
  /** Null for a spare that nobody has used. */
  playerId: number | null;
}

/** Returns the code. A player's earlier ticket stops working. */
export function issueTicket(store: Store, playerId: number | null): string {
  const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(32)]).join('');
  store.run('UPDATE tickets SET cancelled = 1 WHERE player_id = ?', playerId);
  store.run('INSERT INTO tickets (code, player_id) VALUES (?, ?)', code, playerId);
  return code;
}

/** The ticket that now signs the player in. */
export function liveTicket(store: Store, playerId: number): { id: number; code: string } | null {
  const sql = 'SELECT id, code FROM tickets WHERE player_id = ? AND NOT cancelled';
  return store.get(sql, playerId) ?? null;
}

interface TicketFace {
  /** With what tells it from a namesake's. A spare has none. */
  name: string | null;
  className: string | null;
  code: string;
}

export function ticketFace(store: Store, id: number): TicketFace {
  const sql = `SELECT staff_name AS name, class_name AS className, code
    FROM tickets LEFT JOIN names USING (player_id) WHERE id = ?`;
  return must(store.get<TicketFace>(sql, id), 'ticket');
}

/** It takes a ticket's link as well. */
export function ticketByCode(store: Store, typed: string): Ticket {
  const bare = typed.split(TICKET_FRAGMENT).at(-1) ?? '';
  const code = bare.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const ticket = store.get<Ticket & { cancelled: number }>(
    'SELECT id, player_id AS playerId, cancelled FROM tickets WHERE code = ?',
    code,
  );
  if (!ticket)
    throw new Refusal('not-found', msg`No ticket has that code. Check it and try again.`);
  if (ticket.cancelled) {
    throw new Refusal(
      'forbidden',
      store.get('SELECT 1 FROM names WHERE player_id = ?', ticket.playerId)
        ? msg`That ticket was replaced. Please use the new one.`
        : msg`That ticket was cancelled. Please see the organiser.`,
    );
  }
  return ticket;
}

export function giveSpare(store: Store, ticket: Ticket, playerId: number): void {
  store.run('UPDATE tickets SET player_id = ? WHERE id = ?', playerId, ticket.id);
}
