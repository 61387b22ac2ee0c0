import { Refusal } from '../contract/refusal';
import { parseRequest, refused } from '../contract/requests';
import type { ParsedRequest, Reply } from '../contract/requests';
import type { BoothView, StaffRole, Update } from '../contract/view';
import type { Random } from '../games/random';
import type { Author } from '../ledger/ledger';
import { storageFailure } from '../storage/failure';
import { countStep } from '../storage/generations';
import type { Store } from '../storage/store';
import { checkAccess } from './access';
import type { Caller } from './access';
import { Uptime } from './clock';
import type { Clock } from './clock';
import { Context } from './context';
import type { Services } from './context';
import { loadFair, remainingMs, saveFair } from './fair-record';
import type { FairRecord } from './fair-record';
import { HANDLERS } from './handlers';
import { changeState } from './life-cycle/life-cycle';
import { upgradeNames } from './players/shown-names';
import { Presence } from './presence';
import { Replies } from './replies';
import { PinThrottle } from './staff/pin-throttle';
import type { StaffPins } from './staff/staff-pins';
import { deskLockMinutesNow } from './standings/ceremony';
import { caughtUpMs, tableView } from './tables/table-view';
import { runClocks } from './tables/waits';

/** A power cut gives the countdown back at most this much. */
const SAVE_CLOCK_EVERY_MS = 3000;

export interface FairParts {
  store: Store;
  pins: StaffPins;
  clock: Clock;
  random: Random;
  /** Tells a booth of a change that it did not ask for. Called only after the change is on disk. */
  push(boothId: string, update: Update): void;
  /** Hears of a fault that came after a commit, and so is not the command's answer. */
  logError?(error: unknown): void;
}

/** The one way in to a fair: `handle` for what people ask, and `tick` for what time does. */
export class Fair {
  record: FairRecord;
  private readonly services: Services;
  private readonly uptime: Uptime;
  private readonly replies: Replies;
  private clockSavedMs = 0;
  private storageTrouble: string | null = null;

  constructor(private readonly parts: FairParts) {
    const { store, pins, random, clock } = parts;
    upgradeNames(store);
    this.services = {
      store,
      pins,
      random,
      throttle: new PinThrottle(),
      presence: new Presence(),
      knownTables: new Map(),
    };
    this.record = loadFair(store);
    this.uptime = new Uptime(clock);
    this.replies = new Replies(store);
  }

  get store(): Store {
    return this.parts.store;
  }

  handle(caller: Caller, raw: unknown): Reply {
    const { timesSet } = this.parts.pins;
    try {
      this.advanceTime();
      return this.answer(caller, parseRequest(raw));
    } catch (error) {
      if (this.parts.pins.timesSet !== timesSet) {
        this.parts.logError?.(error);
        const message = 'The new PIN is in force, but the rest could not be saved. Try again.';
        return refused(new Refusal('storage', message));
      }
      return refused(error instanceof Refusal ? error : this.noteStorageFailure(error));
    }
  }

  /** Call it a few times a second. */
  tick(): void {
    try {
      this.advanceTime();
      if (this.uptime.nowMs - this.clockSavedMs >= SAVE_CLOCK_EVERY_MS) this.saveClock();
      this.lockIdleStaff();
      if (!this.storageTrouble) this.expireWaits();
    } catch (error) {
      this.noteStorageFailure(error);
    }
  }

  staffAt(caller: Caller): StaffRole | null {
    if (caller.isConsole) return 'organiser';
    return this.services.presence.at(caller.boothId, this.uptime.nowMs).staff;
  }

  view(boothId: string): BoothView {
    return this.viewIn(this.context(boothId, 'clock'), boothId);
  }

  refreshScreens(): void {
    for (const boothId of this.boothIds())
      this.parts.push(boothId, { events: [], view: this.view(boothId) });
  }

  private answer(caller: Caller, request: ParsedRequest): Reply {
    const handler = HANDLERS[request.type];
    if (!handler) throw new Refusal('invalid', `"${request.type}" cannot be done here.`);
    const { boothId } = caller;
    const stored = handler.reads ? null : this.replies.find(boothId, request);
    if (stored) {
      const { result, ...happened } = stored;
      return { ok: true, result, update: { ...happened, view: this.view(boothId) } } as Reply;
    }

    const staff = this.staffAt(caller);
    const context = this.context(boothId, staff ?? 'player');
    checkAccess(context, staff, handler, request);
    if (handler.reads) {
      const result = handler.run(context, request.input);
      const viewChanged = request.type === 'view' || staff !== this.staffAt(caller);
      return { ok: true, result, update: viewChanged ? this.update(context, boothId) : null };
    }
    context.presenceAt().touchedMs = context.nowMs;
    return this.commit(context, () => {
      const result = handler.run(context, request.input);
      countStep(this.store);
      const { view, ...happened } = this.update(context, boothId);
      this.replies.keep(context, request, { result, ...happened });
      return { ok: true, result, update: { ...happened, view } };
    });
  }

  /** Does the work in one transaction, and only then lets anyone hear of it. */
  private commit<Result>(context: Context, work: () => Result): Result {
    // A view made in the work is sent only if the commit succeeds, and then the trouble is over.
    const trouble = this.storageTrouble;
    this.storageTrouble = null;
    let result: Result, changed: string[];
    try {
      [result, changed] = this.store.transaction(() => [work(), context.tables.save()] as const);
    } catch (error) {
      this.storageTrouble = trouble;
      this.services.knownTables.clear();
      throw error;
    }
    this.record = context.fair;
    this.store.mark?.write();
    for (const step of context.afterCommit) this.afterCommit(step);

    const wasInTrouble = trouble !== null;
    const everyone = context.concernsEveryBooth || wasInTrouble;
    for (const boothId of new Set([...changed, ...(everyone ? this.boothIds() : [])])) {
      const hasReply = boothId === context.boothId && !wasInTrouble;
      if (!hasReply)
        this.afterCommit(() => this.parts.push(boothId, this.update(context, boothId)));
      this.afterCommit(() => {
        context.presenceAt(boothId).caughtUpMs = caughtUpMs(context, boothId);
        runClocks(context, context.tables.at(boothId));
      });
    }
    return result;
  }

  /** What is on disk has happened, so no later fault may turn its answer into a refusal. */
  private afterCommit(step: () => void): void {
    try {
      step();
    } catch (error) {
      if (this.parts.logError) this.parts.logError(error);
      else console.error(error);
    }
  }

  private advanceTime(): void {
    const stepMs = this.uptime.advance();
    for (const booth of this.services.presence.booths.values()) {
      if (this.uptime.nowMs >= booth.caughtUpMs) booth.unshownCents.clear();
    }
    if (this.record.state !== 'open' || this.storageTrouble) return;
    this.record = { ...this.record, elapsedMs: this.record.elapsedMs + stepMs };
    if (remainingMs(this.record) === 0)
      this.byTheClock((context) => changeState(context, 'closed', ['open']));
  }

  /** It doubles as the test of whether a failed disk works again. */
  private saveClock(): void {
    this.clockSavedMs = this.uptime.nowMs;
    this.store.mark?.flush();
    if (this.record.state !== 'open' && !this.storageTrouble) return;
    // It is no step of progress, or a copy of an idle fair would be stale within seconds.
    const context = this.context('', 'clock');
    this.commit(context, () => saveFair(this.store, context.fair));
  }

  private lockIdleStaff(): void {
    const { deskLockMinutes, dealerLockMinutes } = this.record.settings;
    for (const [boothId, booth] of this.services.presence.booths) {
      const minutes = booth.staff === 'organiser' ? deskLockMinutes : dealerLockMinutes;
      const idleMinutes = (this.uptime.nowMs - booth.touchedMs) / 60_000;
      if (!booth.staff || idleMinutes < minutes) continue;
      const isDesk = booth.staff === 'organiser';
      if (isDesk && idleMinutes < deskLockMinutesNow(this.store, this.record)) continue;
      booth.staff = null;
      this.parts.push(boothId, { events: [], view: this.view(boothId) });
    }
  }

  private expireWaits(): void {
    const looking = this.context('', 'clock');
    for (const table of looking.tables.all()) {
      const wait = runClocks(looking, table);
      if (wait)
        this.byTheClock((context) => wait.expire(context, context.tables.at(table.boothId)));
    }
  }

  private byTheClock(work: (context: Context) => void): void {
    const context = this.context('', 'clock');
    this.commit(context, () => {
      work(context);
      countStep(this.store);
    });
  }

  private noteStorageFailure(error: unknown): Refusal {
    const cause = storageFailure(error);
    if (!cause) throw error;
    const message = `Play has stopped because ${cause}. Everything shown so far is saved. Please fetch the organiser.`;
    if (this.storageTrouble === null) {
      this.storageTrouble = message;
      // Nobody loses their turn to a fault of ours.
      for (const booth of this.services.presence.booths.values()) booth.forgetClocks();
      this.refreshScreens();
    }
    return new Refusal('storage', message);
  }

  private boothIds(): string[] {
    return [...this.services.presence.booths.keys()];
  }

  private context(boothId: string, role: Author['role']): Context {
    const author = { role, at: this.parts.clock.wallMs() };
    return new Context(this.services, this.record, boothId, author, this.uptime.nowMs);
  }

  private update(context: Context, boothId: string): Update {
    return {
      events: context.tables.eventsAt(boothId),
      fromRevision: context.tables.revisionBefore(boothId),
      view: this.viewIn(context, boothId),
    };
  }

  private viewIn(context: Context, boothId: string): BoothView {
    const { name, state, rehearsal, settings } = context.fair;
    const pinOnly = this.services.pins.areSet ? null : 'pin';
    return {
      fair: { name, state, rehearsal, settings, remainingMs: remainingMs(context.fair) },
      setUp: name ? pinOnly : 'fair',
      staff: context.presenceAt(boothId).staff,
      storageTrouble: this.storageTrouble,
      table: tableView(context, context.tables.at(boothId)),
    };
  }
}
