import type { StaffRole } from '../contract/view';

/** Times one of a table's waits. */
export interface WaitClock {
  spentMs: number;
  /** How long it has stood still behind dialogs. */
  heldMs: number;
  /** How far each seat has set it back. */
  addedMs: Map<number, number>;
  /** How it has been going since `fromMs`, which the figures above do not yet include. */
  pace: 'running' | 'held' | 'stopped';
  fromMs: number;
}

/** What is known of the people at one booth. It is forgotten at a restart, on purpose. */
export class BoothPresence {
  staff: StaffRole | null = null;
  touchedMs: number;
  /** When the screen will have shown all the events sent so far. */
  caughtUpMs = 0;
  /** A dialog hides the table until then, unless the screen says so again. */
  coveredUntilMs = 0;
  /** By the key of each wait. */
  clocks = new Map<string, WaitClock>();
  /** Results already in the ledger that the table is still showing, by player. */
  readonly unshownCents = new Map<number, number>();

  constructor(nowMs: number) {
    this.touchedMs = nowMs;
  }

  forgetClocks(): void {
    this.clocks.clear();
  }
}

export class Presence {
  readonly booths = new Map<string, BoothPresence>();

  at(boothId: string, nowMs: number): BoothPresence {
    let booth = this.booths.get(boothId);
    if (!booth) this.booths.set(boothId, (booth = new BoothPresence(nowMs)));
    return booth;
  }

  /** Other screens take these off balances, so that none gives a result away. */
  unshownCents(): Map<number, number> {
    const all = new Map<number, number>();
    for (const booth of this.booths.values()) {
      for (const [id, cents] of booth.unshownCents) all.set(id, (all.get(id) ?? 0) + cents);
    }
    return all;
  }
}
