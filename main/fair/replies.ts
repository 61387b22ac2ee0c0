// What the latest commands answered, so that one which is sent again is not done again.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';
import type { Request } from '../contract/requests';
import type { Update } from '../contract/view';
import type { Store } from '../storage/store';
import type { Caller } from './caller';

/** Far more than can be sent while one request is being retried. */
const KEPT_REPLIES = 5000;

/** Letting go of one with each command would add two pages to every commit. */
const LET_GO_AT_ONCE = 100;
/** A phone may send again after any length of sleep, so others' replies never push its own out. */
const KEPT_FOR_A_PHONE = 32;

/** A reply less its view, which would be out of date by the time it is asked for again. */
interface StoredReply extends Omit<Update, 'view'> {
  result: unknown;
}

export function findReply(
  store: Store,
  { sessionId, browser }: Caller,
  request: Request,
): StoredReply | null {
  const row = store.get<{ type: string; reply: string }>(
    `SELECT type, reply FROM ${browser ? 'phone_replies' : 'replies'}
     WHERE session_id = ? AND request_id = ?`,
    sessionId,
    request.id,
  );
  if (!row) return null;
  if (row.type !== request.type)
    throw new Refusal('invalid', msg`That request id was already used for another command.`);
  return JSON.parse(row.reply) as StoredReply;
}

/** Without its events: a phone that comes back shows the table as it is. */
function keepForPhone(store: Store, sessionId: string, request: Request, result: unknown): void {
  const seq = store.value(
    `INSERT INTO phone_replies SELECT ?1, ?2, coalesce(max(seq), 0) + 1, ?3, ?4
     FROM phone_replies WHERE session_id = ?1 RETURNING seq`,
    ...[sessionId, request.id, request.type, JSON.stringify({ result, events: [] })],
  );
  if (seq % KEPT_FOR_A_PHONE > 0) return;
  const sql = 'DELETE FROM phone_replies WHERE session_id = ? AND seq <= ?';
  store.run(sql, sessionId, seq - KEPT_FOR_A_PHONE);
}

/** Call it inside the command's transaction. */
export function keepReply(
  store: Store,
  { sessionId, browser }: Caller,
  request: Request,
  reply: StoredReply,
): void {
  if (browser) return keepForPhone(store, sessionId, request, reply.result);
  const seq = store.insert(
    'INSERT INTO replies (session_id, request_id, type, reply) VALUES (?, ?, ?, ?)',
    sessionId,
    request.id,
    request.type,
    JSON.stringify(reply),
  );
  if (seq % LET_GO_AT_ONCE === 0)
    store.run('DELETE FROM replies WHERE seq <= ?', seq - KEPT_REPLIES);
}
