import { randomInt } from 'node:crypto';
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

/** A spare has no name. */
export function ticketFace(store: Store, id: number): { name: string | null; code: string } {
  const sql = 'SELECT name, code FROM tickets LEFT JOIN names USING (player_id) WHERE id = ?';
  return must(store.get<{ name: string | null; code: string }>(sql, id), 'ticket');
}

export function ticketByCode(store: Store, typed: string): Ticket {
  const code = typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const ticket = store.get<Ticket & { cancelled: number }>(
    'SELECT id, player_id AS playerId, cancelled FROM tickets WHERE code = ?',
    code,
  );
  if (!ticket) throw new Refusal('not-found', 'No ticket has that code. Check it and try again.');
  if (ticket.cancelled) {
    throw new Refusal('forbidden', 'That ticket was replaced. Please use the new one.');
  }
  return ticket;
}

export function giveSpare(store: Store, ticket: Ticket, playerId: number): void {
  store.run('UPDATE tickets SET player_id = ? WHERE id = ?', playerId, ticket.id);
}
