// What the latest commands answered, so that one which is sent again is not done again.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';
import type { Request } from '../contract/requests';
import type { Update } from '../contract/view';
import type { Store } from '../storage/store';
import type { Caller } from './caller';

/** Far more than can be sent while one request is being retried. */
const KEPT_REPLIES = 5000;

/** A reply less its view, which would be out of date by the time it is asked for again. */
interface StoredReply extends Omit<Update, 'view'> {
  result: unknown;
}

export function findReply(
  store: Store,
  { sessionId }: Caller,
  request: Request,
): StoredReply | null {
  const row = store.get<{ type: string; reply: string }>(
    'SELECT type, reply FROM replies WHERE session_id = ? AND request_id = ?',
    sessionId,
    request.id,
  );
  if (!row) return null;
  if (row.type !== request.type)
    throw new Refusal('invalid', msg`That request id was already used for another command.`);
  return JSON.parse(row.reply) as StoredReply;
}

/** Call it inside the command's transaction. */
export function keepReply(
  store: Store,
  { sessionId }: Caller,
  request: Request,
  reply: StoredReply,
): void {
  const seq = store.insert(
    'INSERT INTO replies (session_id, request_id, type, reply) VALUES (?, ?, ?, ?)',
    sessionId,
    request.id,
    request.type,
    JSON.stringify(reply),
  );
  store.run('DELETE FROM replies WHERE seq <= ?', seq - KEPT_REPLIES);
}
