// Who is at which table, and how its clocks stand. It is all forgotten at a restart, on purpose.
import type { StaffRole } from '../contract/view';
import type { Caller } from './caller';
import { isOwnTable } from './phones/table-ids';
import { isReleasedBooth } from './released';
import { RoomWatch } from './room/watch';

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

export interface Session {
  caller: Caller;
  staff: StaffRole | null;
  touchedMs: number;
}

export class TablePresence {
  readonly sessions = new Set<Session>();
  /** When the table's screens will have shown all the events sent so far. */
  caughtUpMs = 0;
  /** A dialog hides the table until then, unless the screen says so again. */
  coveredUntilMs = 0;
  /** By the key of each wait. */
  clocks = new Map<string, WaitClock>();

  /** `touchedMs` is the last touch on any of its screens. */
  constructor(public touchedMs: number) {}

  /** The staff who have one of its screens unlocked. */
  get staff(): StaffRole | null {
    return [...this.sessions].find(({ staff }) => staff)?.staff ?? null;
  }
}

export class Presence {
  readonly sessions = new Map<string, Session>();
  readonly tables = new Map<string, TablePresence>();
  /** All but phones' own, so that telling these costs the same however many phones there are. */
  readonly sharedTableIds = new Set<string>();
  /** Ticks look only at these two, so that an idle table or screen costs nothing. */
  readonly unlocked = new Set<Session>();
  readonly timedTableIds = new Set<string>();
  readonly room = new RoomWatch();

  get hasPhones(): boolean {
    return this.tables.size > this.sharedTableIds.size;
  }

  /** Second displays and leaderboard booths, but for the first release's, which show only leaders. */
  get boardCount(): number {
    return this.sharedSessions().filter(
      ({ caller }) => caller.kind === 'board' && !isReleasedBooth(caller),
    ).length;
  }

  sharedSessions(): Session[] {
    return [...this.sharedTableIds].flatMap((id) => [...(this.tables.get(id)?.sessions ?? [])]);
  }

  at(tableId: string, nowMs: number): TablePresence {
    let table = this.tables.get(tableId);
    if (!table) this.tables.set(tableId, (table = new TablePresence(nowMs)));
    if (!isOwnTable(tableId)) this.sharedTableIds.add(tableId);
    return table;
  }

  /** The caller's session, which begins here if it is new and follows it to another table. */
  sessionOf(caller: Caller, nowMs: number): Session {
    const session = this.sessions.get(caller.sessionId) ?? {
      caller,
      staff: null,
      touchedMs: nowMs,
    };
    this.tables.get(session.caller.tableId)?.sessions.delete(session);
    if (session.caller.tableId !== caller.tableId) this.timedTableIds.add(session.caller.tableId);
    session.caller = caller;
    // A device has no PIN to be locked behind. It lapses instead.
    if (caller.browser) session.staff = caller.kind === 'device' ? 'dealer' : null;
    this.sessions.set(caller.sessionId, session);
    this.at(caller.tableId, nowMs).sessions.add(session);
    return session;
  }

  setStaff(session: Session, staff: StaffRole | null): void {
    session.staff = staff;
    if (staff) this.unlocked.add(session);
    else this.unlocked.delete(session);
    // Which clocks run depends on whether staff are there.
    this.timedTableIds.add(session.caller.tableId);
  }

  end(sessionId: string): void {
    const session = this.sessions.get(sessionId);
    if (!session) return;
    this.setStaff(session, null);
    this.sessions.delete(sessionId);
    this.tables.get(session.caller.tableId)?.sessions.delete(session);
  }

  /** For a table with no clock running. It wakes at its next command. */
  rest(tableId: string, nowMs: number): void {
    const table = this.at(tableId, nowMs);
    if (nowMs < table.caughtUpMs) return;
    this.timedTableIds.delete(tableId);
    if (table.sessions.size > 0) return;
    this.tables.delete(tableId);
    this.sharedTableIds.delete(tableId);
  }
}
