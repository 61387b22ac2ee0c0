// Which backups may be cleared out by themselves.
import path from 'node:path';
import { isDamage } from '../failure';
import { fallsShort, positionOf } from '../position';
import { Store } from '../store';
import type { Backup } from './backups';
import { holdsEntries, lastEntriesOf } from './last-entries';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Of timed backups, and apart from them of those made at closing or finalising. */
const NEWEST_KEPT = 10;
/** Beyond the newest, one timed backup stays for each step of time. The steps divide each other. */
const STEPS = [
  { untilAge: 30 * MINUTE, step: 5 * MINUTE },
  { untilAge: 3 * HOUR, step: 15 * MINUTE },
  { untilAge: DAY, step: HOUR },
  { untilAge: 14 * DAY, step: DAY },
];
const LONGEST_STEP = 30 * DAY;

/** What the organiser can add to a fair without a transfer or a line in the journal. */
const OTHER_TABLES = ['players', 'tickets', 'rounds'];

const named = (backups: Backup[], pattern: RegExp): Backup[] =>
  backups.filter(({ file }) => pattern.test(path.basename(file)));

/** Given the newest first. One made by hand or before opening, or named by a person, never goes. */
export function surplusOf(backups: Backup[]): Backup[] {
  const timed = named(backups, /^\d{6}-routine\.sqlite$/);
  const nowMs = timed[0]?.at ?? 0;
  const slots = Map.groupBy(timed.slice(NEWEST_KEPT), ({ at }) => {
    const step = STEPS.find(({ untilAge }) => Math.abs(nowMs - at) < untilAge)?.step;
    return `${step} ${Math.floor(at / (step ?? LONGEST_STEP))}`;
  });
  return [
    // The oldest of a slot stays, so that it can grow old enough for the next step.
    ...[...slots.values()].flatMap((slot) => slot.slice(0, -1)),
    ...named(backups, /^\d{6}-(closed|final)-\d+\.sqlite$/).slice(NEWEST_KEPT),
  ];
}

/** Whether a backup holds anything that the fair lacks. One that may, for all we can tell, does. */
export function isAheadOf(fair: Store, backupFile: string): boolean {
  try {
    return Store.reading(
      backupFile,
      (backup) =>
        fallsShort(positionOf(fair), positionOf(backup)) ||
        !holdsEntries(fair, lastEntriesOf(backup)) ||
        OTHER_TABLES.some((table) => {
          const newest = `SELECT coalesce(max(id), 0) FROM ${table}`;
          return backup.value(newest) > fair.value(newest);
        }),
    );
  } catch (error) {
    return !isDamage(error);
  }
}
