import type { RoomCounts, RoomStage } from '../../contract/room';

export interface Census {
  /** The room's step at which it was taken. */
  step: number;
  counts: RoomCounts;
  chips: RoomStage['chips'];
}

/** What is known of the room's table in memory. A restart gives its phase the whole time again. */
export class RoomWatch {
  /** Every table that has joined, and perhaps some that have left. Null until first needed. */
  tableIds: Set<string> | null = null;
  /** When the step began, on the uptime clock. */
  clock: { step: number; fromMs: number } | null = null;
  census: Census | null = null;
  /** A table has changed since the census. The tick takes another, so no tap has to. */
  isStirred = false;
  /** How many boards there were at the last tick. */
  boards = 0;
}
