import type { Reply, Request } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import type { Store } from '../storage/store';

/** Far more than can be sent while one request is being retried. */
const KEPT_REPLIES = 5000;
const PRUNE_EVERY = 100;

const keyOf = (boothId: string, request: Request): string => JSON.stringify([boothId, request.id]);

export function storedReply(store: Store, boothId: string, request: Request): Reply | null {
  const row = store.get<{ type: string; reply: string }>(
    'SELECT type, reply FROM replies WHERE request = ?',
    keyOf(boothId, request),
  );
  if (!row) return null;
  if (row.type !== request.type) {
    throw new Refusal('invalid', 'That request id was already used for another command.');
  }
  return JSON.parse(row.reply) as Reply;
}

export function storeReply(store: Store, boothId: string, request: Request, reply: Reply): void {
  const seq = store.insert(
    'INSERT INTO replies (request, type, reply) VALUES (?, ?, ?)',
    ...[keyOf(boothId, request), request.type, JSON.stringify(reply)],
  );
  if (seq % PRUNE_EVERY === 0) store.run('DELETE FROM replies WHERE seq <= ?', seq - KEPT_REPLIES);
}
