import { Refusal } from '../contract/refusal';
import type { Request } from '../contract/requests';
import type { Update } from '../contract/view';
import type { Store } from '../storage/store';
import type { Context } from './context';

/** Far more than can be sent while one request is being retried. */
const KEPT_REPLIES = 5000;
const PRUNE_EVERY = 500;
/** What fits on one of the file's pages, with room for the table to grow by a command. */
const ROW_LENGTH = 3900;

/** A reply less its view, which would be out of date by the time it is asked for again. */
export interface StoredReply extends Omit<Update, 'view'> {
  result: unknown;
}

const keyOf = (boothId: string, request: Request): string => JSON.stringify([boothId, request.id]);

/** A stored line is a key, a tab and a reply. Both are JSON, which has no raw tab or line break. */
function entriesIn(lines: string): [key: string, reply: string][] {
  return lines
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t') as [string, string]);
}

/**
 * What the latest commands answered, so that one sent again is not done again. A reply is stored in
 * its booth's row of `tables`, which the command writes anyway. When that row is full, its replies
 * move to `replies` together. They are looked up in memory.
 */
export class Replies {
  private known: Map<string, string>;

  constructor(private readonly store: Store) {
    const rows = [
      ...store.all<{ lines: string }>('SELECT lines FROM replies ORDER BY seq'),
      ...store.all<{ lines: string }>('SELECT replies AS lines FROM tables'),
    ];
    this.known = new Map(rows.flatMap(({ lines }) => entriesIn(lines)));
  }

  find(boothId: string, request: Request): StoredReply | null {
    const json = this.known.get(keyOf(boothId, request));
    if (json === undefined) return null;
    const [type, reply] = JSON.parse(json) as [string, StoredReply];
    if (type !== request.type) {
      throw new Refusal('invalid', 'That request id was already used for another command.');
    }
    return reply;
  }

  /** Call it inside the command's transaction. It can be found only once that has committed. */
  keep({ tables, boothId, afterCommit }: Context, request: Request, reply: StoredReply): void {
    const [key, json] = [keyOf(boothId, request), JSON.stringify([request.type, reply])];
    const { state, replies } = tables.storedRow(boothId);
    const lines = `${replies}${key}\t${json}\n`;
    const fits = state.length + lines.length <= ROW_LENGTH;
    tables.setReplies(boothId, fits ? lines : '');
    if (!fits) this.moveOut(lines);
    afterCommit.unshift(() => this.remember(key, json));
  }

  private remember(key: string, json: string): void {
    this.known.set(key, json);
    if (this.known.size >= 2 * KEPT_REPLIES)
      this.known = new Map([...this.known].slice(-KEPT_REPLIES));
  }

  private moveOut(lines: string): void {
    const count = entriesIn(lines).length;
    const seq = this.store.insert(
      'INSERT INTO replies VALUES ((SELECT coalesce(max(seq), 0) FROM replies) + ?, ?)',
      ...[count, lines],
    );
    if (seq % PRUNE_EVERY < count)
      this.store.run('DELETE FROM replies WHERE seq <= ?', seq - KEPT_REPLIES);
  }
}
