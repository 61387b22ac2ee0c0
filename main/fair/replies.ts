import type { Request } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import type { Update } from '../contract/view';
import type { Store } from '../storage/store';

/** Far more than can be sent while one request is being retried. */
const KEPT_REPLIES = 5000;
const PRUNE_EVERY = 500;

/** A reply less its view, which would be out of date by the time it is asked for again. */
export interface StoredReply extends Omit<Update, 'view'> {
  result: unknown;
}

const keyOf = (boothId: string, request: Request): string => JSON.stringify([boothId, request.id]);

/** What the latest commands answered, so that one sent again is not done again. */
export class Replies {
  private seq: number;

  constructor(private readonly store: Store) {
    this.seq = store.value('SELECT coalesce(max(seq), 0) FROM replies');
  }

  find(boothId: string, request: Request): StoredReply | null {
    const row = this.store.get<{ type: string; reply: string }>(
      'SELECT type, reply FROM replies WHERE request = ?',
      keyOf(boothId, request),
    );
    if (!row) return null;
    if (row.type !== request.type) {
      throw new Refusal('invalid', 'That request id was already used for another command.');
    }
    return JSON.parse(row.reply) as StoredReply;
  }

  keep(boothId: string, request: Request, reply: StoredReply): void {
    const seq = ++this.seq;
    this.store.run(
      'INSERT INTO replies VALUES (?, ?, ?, ?)',
      ...[keyOf(boothId, request), seq, request.type, JSON.stringify(reply)],
    );
    if (seq % PRUNE_EVERY === 0) {
      this.store.run('DELETE FROM replies WHERE seq <= ?', seq - KEPT_REPLIES);
    }
  }
}
