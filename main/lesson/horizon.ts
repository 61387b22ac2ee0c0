import { EVENT_MS } from '../contract/timing';
import { roundCount } from '../fair/history/rounds';
import { openRounds } from '../fair/tables/table';
import { Tables } from '../fair/tables/tables';
import type { Store } from '../storage/store';
import { GAME_LIST } from '../games/list';

/** The rounds that were over at some moment: all up to `lastId`, but for those still open. */
export interface Horizon {
  lastId: number;
  openIds: number[];
}

/** Longer than a table can take to show a round that is already in the ledger. */
export function holdBackMs(): number {
  const shows = GAME_LIST.map(({ lesson }) => lesson.longestShowMs ?? USUAL_SHOW_MS);
  return EVENT_MS['round-start'] + Math.max(...shows) + EVENT_MS['round-end'];
}

/** For a game that does not say. */
const USUAL_SHOW_MS = 15_000;
const LOOK_EVERY_MS = 4000;

export function horizonOf(store: Store): Horizon {
  const rounds = new Tables(store).all().flatMap(openRounds);
  const openIds = rounds.flatMap(({ id }) => id ?? []);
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
    while (nowMs - (this.waiting[0]?.seenMs ?? nowMs) > holdBackMs()) {
      this.shown = this.waiting.shift()!.horizon;
    }
    return this.shown;
  }
}
