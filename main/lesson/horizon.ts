import { SEAT_COUNT } from '../contract/table';
import { EVENT_MS } from '../contract/timing';
import { roundCount } from '../fair/history/rounds';
import { Tables } from '../fair/tables/tables';
import type { Store } from '../storage/store';

/** The rounds that were over at some moment: all up to `lastId`, but for those still open. */
export interface Horizon {
  lastId: number;
  openIds: number[];
}

const MOST_DEALER_CARDS = 12;
const MOST_HANDS = 4;
const SEAT_MS = 2 * EVENT_MS.card + EVENT_MS.action + EVENT_MS['insurance-result'];
const LONGEST_HAND_MS =
  EVENT_MS.shuffle +
  EVENT_MS['hole-card'] +
  EVENT_MS.peek +
  EVENT_MS.reveal +
  MOST_DEALER_CARDS * EVENT_MS['dealer-card'] +
  SEAT_COUNT * (SEAT_MS + MOST_HANDS * EVENT_MS.result);

/** Longer than a table can take to show a round that is already in the ledger. */
export const HOLD_BACK_MS =
  EVENT_MS['round-start'] +
  Math.max(LONGEST_HAND_MS, EVENT_MS.spin + EVENT_MS.landing) +
  EVENT_MS['round-end'];

const LOOK_EVERY_MS = 4000;

export function horizonOf(store: Store): Horizon {
  const rounds = [...new Tables(store).all()].map((table) => table.round);
  const openIds = rounds.flatMap((round) => (round?.open && round.id !== null ? [round.id] : []));
  return { lastId: roundCount(store), openIds };
}

/** Keeps the public figures behind the tables, so that they never give a result away. */
export class HoldBack {
  private readonly waiting: { seenMs: number; horizon: Horizon }[] = [];
  private lookedMs = -Infinity;

  constructor(
    private readonly store: Store,
    private shown: Horizon = { lastId: 0, openIds: [] },
  ) {}

  /** Call it often, on a steady clock. Returns the rounds that every table has finished showing. */
  look(nowMs: number): Horizon {
    if (nowMs - this.lookedMs >= LOOK_EVERY_MS) {
      this.waiting.push({ seenMs: nowMs, horizon: horizonOf(this.store) });
      this.lookedMs = nowMs;
    }
    while (nowMs - (this.waiting[0]?.seenMs ?? nowMs) > HOLD_BACK_MS) {
      this.shown = this.waiting.shift()!.horizon;
    }
    return this.shown;
  }
}
