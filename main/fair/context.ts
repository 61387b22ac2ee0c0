import type { Settings } from '../contract/settings';
import type { Random } from '../games/random';
import type { Author } from '../ledger/ledger';
import type { Store } from '../storage/store';
import { saveFair } from './fair-record';
import type { FairRecord } from './fair-record';
import type { BoothPresence, Presence } from './presence';
import type { PinThrottle } from './staff/pin-throttle';
import type { StaffPins } from './staff/staff-pins';
import type { Table } from './tables/table';
import { Tables } from './tables/tables';
import type { KnownTable } from './tables/tables';

/** What outlives a command. */
export interface Services {
  store: Store;
  random: Random;
  pins: StaffPins;
  throttle: PinThrottle;
  presence: Presence;
  knownTables: Map<string, KnownTable>;
}

/** All that one command can see and change. It lasts for one transaction. */
export class Context {
  readonly store: Store;
  readonly tables: Tables;
  /** Whether every booth must hear of this command, and not just those whose table changed. */
  concernsEveryBooth = false;
  readonly afterCommit: (() => void)[] = [];

  constructor(
    readonly services: Services,
    public fair: FairRecord,
    readonly boothId: string,
    readonly author: Author,
    /** On the uptime clock. */
    readonly nowMs: number,
  ) {
    this.store = services.store;
    this.tables = new Tables(services.store, services.knownTables);
  }

  get settings(): Settings {
    return this.fair.settings;
  }

  /** The table of the caller's booth. */
  get table(): Table {
    return this.tables.at(this.boothId);
  }

  presenceAt(boothId: string = this.boothId): BoothPresence {
    return this.services.presence.at(boothId, this.nowMs);
  }

  changeFair(changes: Partial<FairRecord>): void {
    this.fair = { ...this.fair, ...changes };
    this.concernsEveryBooth = true;
    saveFair(this.store, this.fair);
  }
}
