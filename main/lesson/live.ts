import { noLiveCounts } from '../contract/lesson/lesson';
import type { LiveCounts } from '../contract/lesson/lesson';
import { countsInTake } from '../fair/history/house-take';
import { allRounds, roundById } from '../fair/history/rounds';
import type { StoredRound } from '../fair/history/rounds';
import { lastJournalSeq } from '../fair/journal';
import type { Store } from '../storage/store';
import { appraise } from './appraiser';
import type { Horizon } from './horizon';
import { addToTake, isLaterPart, startTake } from './house';
import type { Take } from './house';

/** The live figures so far, and where to go on from. It is small however long the fair. */
export interface LiveTally {
  counted: Horizon;
  /** The journal's latest entry at the count: a void or a change always adds one. */
  journalSeq: number;
  take: Take;
  counts: LiveCounts;
}

export function startLive(): LiveTally {
  return {
    counted: { lastId: 0, openIds: [] },
    journalSeq: 0,
    take: startTake(),
    counts: noLiveCounts(),
  };
}

function isWithin({ lastId, openIds }: Horizon, id: number): boolean {
  return id <= lastId && !openIds.includes(id);
}

function countedRoundWasRevised(store: Store, { counted, journalSeq }: LiveTally): boolean {
  const revised = store.all<{ id: number }>(
    `SELECT id FROM journal JOIN rounds ON id = round_id
     WHERE seq > ? AND (status = 'void' OR kind = 'change')`,
    journalSeq,
  );
  return revised.some(({ id }) => isWithin(counted, id));
}

export function isUpToDate(store: Store, tally: LiveTally, horizon: Horizon): boolean {
  const isLevel = JSON.stringify(tally.counted) === JSON.stringify(horizon);
  return isLevel && !countedRoundWasRevised(store, tally);
}

/** Reads only the rounds since the last count, unless one already counted was voided or changed. */
export function advanceLive(store: Store, before: LiveTally, horizon: Horizon): LiveTally {
  const tally = countedRoundWasRevised(store, before) ? startLive() : structuredClone(before);
  const add = (round: StoredRound): void => {
    const appraised = isWithin(horizon, round.id) && countsInTake(round) && appraise(round);
    if (!appraised) return;
    const { game, appraisal } = appraised;
    if (!isLaterPart(tally.take, appraisal)) game.lesson.countLive?.(tally.counts, appraisal);
    addToTake(tally.take, appraisal);
  };
  for (const id of tally.counted.openIds) add(roundById(store, id));
  for (const round of allRounds(store, tally.counted.lastId)) {
    if (round.id > horizon.lastId) break;
    add(round);
  }
  const journalSeq = lastJournalSeq(store);
  return { ...tally, counted: horizon, journalSeq };
}
