import type { Settings } from '../contract/settings';
import type { StaffRole } from '../contract/view';
import type { Random } from '../games/random';
import type { Author } from '../ledger/ledger';
import type { Store } from '../storage/store';
import type { Caller } from './caller';
import { saveFair } from './fair-record';
import type { FairRecord } from './fair-record';
import type { HeldResults } from './held-results';
import type { Invitation } from './phones/invitation';
import type { Presence, TablePresence } from './presence';
import { hashPin } from './staff/pin-hash';
import type { HashedPin, PinToHash } from './staff/pin-hash';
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
  heldResults: HeldResults;
  invitation: Invitation;
  knownTables: Map<string, KnownTable>;
  /** Why nothing can be saved at the moment. */
  storageTrouble: string | null;
}

/** All that one command can see and change. It lasts for one transaction. */
export class Context {
  readonly store: Store;
  readonly tables: Tables;
  /** Whether every screen must hear of this command, and not just those whose table changed. */
  concernsEveryScreen = false;
  /** The same but for players' phones, which may be thousands. */
  concernsSharedScreens = false;
  /** Tables whose screens must hear of it, even if the table itself did not change. */
  readonly concernedTableIds = new Set<string>();
  /** Worked out on another thread, before the command began. */
  hashedPin: HashedPin | null = null;
  private otherTableId: string | null = null;
  readonly afterCommit: (() => void)[] = [];

  constructor(
    readonly services: Services,
    public fair: FairRecord,
    readonly caller: Caller,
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

  get tableId(): string {
    return this.otherTableId ?? this.caller.tableId;
  }

  /** Does the work as if the caller were at that table. */
  atTable(tableId: string, work: () => void): void {
    const before = this.otherTableId;
    this.otherTableId = tableId;
    try {
      work();
    } finally {
      this.otherTableId = before;
    }
  }

  hashPin({ pin, like }: PinToHash): string {
    const { hashedPin } = this;
    return hashedPin?.pin === pin && hashedPin.like === like ? hashedPin.hash : hashPin(pin, like);
  }

  get staff(): StaffRole | null {
    const { role } = this.author;
    return role === 'dealer' || role === 'organiser' ? role : null;
  }

  /** The caller's own table. */
  get table(): Table {
    return this.tables.at(this.tableId);
  }

  presenceAt(tableId: string = this.tableId): TablePresence {
    return this.services.presence.at(tableId, this.nowMs);
  }

  noteTouch(): void {
    if (this.caller.kind === 'system') return;
    this.services.presence.sessionOf(this.caller, this.nowMs).touchedMs = this.nowMs;
    this.presenceAt().touchedMs = this.nowMs;
  }

  /** Null locks the screen again. */
  unlock(staff: StaffRole | null, caller: Caller = this.caller): void {
    const { presence } = this.services;
    const session = presence.sessionOf(caller, this.nowMs);
    presence.setStaff(session, staff);
    if (staff) session.touchedMs = this.presenceAt(caller.tableId).touchedMs = this.nowMs;
  }

  changeFair(changes: Partial<FairRecord>): void {
    this.fair = { ...this.fair, ...changes };
    this.concernsEveryScreen = true;
    saveFair(this.store, this.fair);
  }
}
