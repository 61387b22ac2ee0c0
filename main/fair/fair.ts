// A fair: its players, tables, money and results, all in one SQLite file. Every change comes through
// here, as one transaction that holds the table, the transfers and the reply.
import { msg } from '@lingui/core/macro';
import { inLanguage } from '../contract/language';
import type { PhoneView } from '../contract/phones';
import { errorText, Refusal } from '../contract/refusal';
import { parseRequest, refused } from '../contract/requests';
import type { CommandType, ParsedRequest, Reply } from '../contract/requests';
import type { TableView } from '../contract/table';
import type { BoothView, StaffRole, Update } from '../contract/view';
import type { Random } from '../games/random';
import { lastTransferSeq } from '../ledger/ledger';
import type { Author } from '../ledger/ledger';
import { storageFault } from '../storage/failure';
import { countStep } from '../storage/generations';
import type { Store } from '../storage/store';
import { checkAccess } from './access';
import { systemAt } from './caller';
import type { Browser, Caller } from './caller';
import { Chores } from './chores';
import { Uptime } from './clock';
import type { Clock } from './clock';
import { Context } from './context';
import type { Services } from './context';
import { loadFair, remainingMs, saveFair } from './fair-record';
import type { FairRecord } from './fair-record';
import { requireRightMoment } from './handler';
import type { Handler } from './handler';
import { HANDLERS, isFairCommand } from './handlers';
import { HeldResults } from './held-results';
import { changeState } from './life-cycle/life-cycle';
import { accountForDevice } from './phones/devices';
import { Invitation } from './phones/invitation';
import { PhoneNews } from './phones/phone-news';
import { phoneView } from './phones/phone-view';
import {
  callerOf,
  endSessionsOfOtherGenerations,
  presentCaller,
  sessionOf,
} from './phones/sessions';
import { isOwnTable } from './phones/table-ids';
import { upgradeNames } from './players/shown-names';
import { Presence } from './presence';
import { findReply, keepReply } from './replies';
import { hashPinOffThread } from './staff/pin-hash';
import type { HashedPin } from './staff/pin-hash';
import { PinThrottle } from './staff/pin-throttle';
import type { StaffPins } from './staff/staff-pins';
import { caughtUpMs } from './tables/table-view';
import { runClocks } from './tables/waits';
import { staffAt, updateFor, viewFor } from './views';

/** A power cut gives the countdown back at most this much. */
const SAVE_CLOCK_EVERY_MS = 3000;

export interface FairParts {
  store: Store;
  pins: StaffPins;
  clock: Clock;
  random: Random;
  /** Tells a session of a change that it did not ask for, once the change is on disk. */
  push(sessionId: string, update: Update): void;
  /** Hears of a fault that came after a commit, and so is not the command's answer. */
  logError?(error: unknown): void;
}

/** The one way in to a fair: `handle` for what people ask, and `tick` for what time does. */
export class Fair {
  record: FairRecord;
  private readonly services: Services;
  private readonly uptime: Uptime;
  private readonly phoneNews = new PhoneNews();
  private readonly chores = new Chores({
    look: () => this.clockContext(),
    change: (work, role) => this.byTheClock(work, role),
    refresh: (caller) => this.refresh(caller),
  });

  private clockSavedMs = 0;

  constructor(private readonly parts: FairParts) {
    const { store, pins, random, clock } = parts;
    upgradeNames(store);
    endSessionsOfOtherGenerations(store);
    this.services = {
      store,
      pins,
      random,
      throttle: new PinThrottle(),
      presence: new Presence(),
      heldResults: new HeldResults(),
      invitation: new Invitation(clock),
      knownTables: new Map(),
      storageTrouble: null,
    };
    this.record = loadFair(store);
    this.uptime = new Uptime(clock);
    for (const { id } of store.all<{ id: string }>('SELECT booth_id AS id FROM tables'))
      if (!isOwnTable(id) || this.record.state === 'closed')
        this.services.presence.timedTableIds.add(id);
  }

  get store(): Store {
    return this.parts.store;
  }

  get invitation(): Invitation {
    return this.services.invitation;
  }

  phoneCaller(browser: Browser): Caller {
    return callerOf(browser, sessionOf(this.store, browser));
  }

  phoneView(browser: Browser): PhoneView {
    return phoneView(this.clockContext(), browser);
  }

  /** Null unless the request has a PIN to hash. Pass the result on to `handle`. */
  hashPinAhead(caller: Caller, request: ParsedRequest): Promise<HashedPin> | null {
    const handler: Handler<CommandType> | null = isFairCommand(request.type)
      ? HANDLERS[request.type]
      : null;
    if (!handler?.pinToHash || findReply(this.store, caller, request)) return null;
    const context = this.contextFor(presentCaller(this.store, caller));
    checkAccess(context, request);
    const pin = handler.pinToHash(context, request.input);
    return pin && hashPinOffThread(pin);
  }

  handle(caller: Caller, raw: unknown, hashedPin: HashedPin | null = null): Reply {
    const { timesSet } = this.parts.pins;
    try {
      this.advanceTime();
      // A thousand phones' held results are for the tick to go through, not for each of them.
      if (caller.kind !== 'phone') this.chores.releaseResults();
      if (caller.kind === 'device') this.chores.lapseIdleDevices();
      return this.answer(presentCaller(this.store, caller), parseRequest(raw), hashedPin);
    } catch (error) {
      if (this.parts.pins.timesSet !== timesSet) {
        this.parts.logError?.(error);
        const message = msg`The new PIN is in force, but the rest could not be saved. Try again.`;
        return refused(new Refusal('storage', message));
      }
      return refused(error instanceof Refusal ? error : this.noteStorageFailure(error));
    }
  }

  /** Call it a few times a second. */
  tick(): void {
    try {
      this.advanceTime();
      this.chores.releaseResults();
      if (this.uptime.nowMs - this.clockSavedMs >= SAVE_CLOCK_EVERY_MS) {
        this.saveClock();
        this.chores.lapseIdleDevices();
        this.chores.forgetUnwatchedTables();
      }
      this.chores.tellNewBalances(this.phoneNews);
      this.chores.lockIdleStaff();
      if (this.services.storageTrouble) return;
      this.chores.expireWaits();
      this.chores.runRoom();
    } catch (error) {
      this.noteStorageFailure(error);
    }
  }

  staffAt(caller: Caller): StaffRole | null {
    return staffAt(this.services, caller);
  }

  /** For a command that is served outside the fair. */
  checkAccess(caller: Caller, request: ParsedRequest): void {
    checkAccess(this.contextFor(presentCaller(this.store, caller)), request);
  }

  /** From now on the caller hears of each change to its table, and to the fair. */
  beginSession(caller: Caller): void {
    const { presence } = this.services;
    if (caller.browser && !presence.hasPhones) this.phoneNews.begin(this.clockContext());
    if (caller.kind !== 'system') presence.sessionOf(caller, this.uptime.nowMs);
  }

  endSession(sessionId: string): void {
    this.services.presence.end(sessionId);
  }

  view(caller: Caller): BoothView {
    return viewFor(this.clockContext(), caller);
  }

  tableView(tableId: string): TableView {
    return this.view(systemAt(tableId)).table;
  }

  refreshScreens(): void {
    for (const { caller } of this.services.presence.sessions.values()) this.refresh(caller);
  }

  private refresh(caller: Caller): void {
    this.parts.push(caller.sessionId, { events: [], view: this.view(caller) });
  }

  private answer(caller: Caller, request: ParsedRequest, hashedPin: HashedPin | null): Reply {
    if (!isFairCommand(request.type))
      throw new Refusal('invalid', msg`"${request.type}" cannot be done here.`);
    const handler: Handler<CommandType> = HANDLERS[request.type];
    this.beginSession(caller);
    // Before the check of access: a link that dropped has locked the screen that sent it first.
    const stored = handler.reads ? null : findReply(this.store, caller, request);
    if (stored) {
      const { result, ...happened } = stored;
      return { ok: true, result, update: { ...happened, view: this.view(caller) } } as Reply;
    }

    const context = this.contextFor(caller);
    checkAccess(context, request);
    requireRightMoment(context, handler, request);
    const run = (): ReturnType<typeof handler.run> =>
      inLanguage(caller.browser?.language, () => handler.run(context, request.input));
    if (handler.reads) {
      const result = run();
      const viewChanged = request.type === 'view' || context.staff !== this.staffAt(caller);
      return { ok: true, result, update: viewChanged ? updateFor(context, caller) : null };
    }

    context.noteTouch();
    context.hashedPin = hashedPin;
    return this.commit(context, (seqBefore) => {
      const result = run();
      if (caller.kind === 'device') accountForDevice(context, seqBefore);
      countStep(this.store);
      // Joining or pairing has just made the phone someone else.
      const after = caller.browser ? this.phoneCaller(caller.browser) : caller;
      if (after.tableId !== caller.tableId)
        context.afterCommit.push(() => this.beginSession(after));
      const { view, ...happened } = updateFor(context, after);
      keepReply(this.store, caller, request, { result, ...happened });
      return { ok: true, result, update: { ...happened, view } };
    });
  }

  /** Does the work in one transaction, and only then lets anyone hear of it. */
  private commit<Result>(context: Context, work: (seqBefore: number) => Result): Result {
    const { kind } = context.caller;
    const mayConcernPhones = kind !== 'phone' && this.services.presence.hasPhones;
    const seqBefore = mayConcernPhones || kind === 'device' ? lastTransferSeq(this.store) : 0;
    // A view made in the work is sent only if the commit succeeds, and then the trouble is over.
    const trouble = this.services.storageTrouble;
    this.services.storageTrouble = null;
    let result: Result, changed: string[];
    try {
      [result, changed] = this.store.transaction(
        () => [work(seqBefore), context.tables.save()] as const,
      );
    } catch (error) {
      this.services.storageTrouble = trouble;
      context.tables.forget();
      throw error;
    }
    this.record = context.fair;
    if (changed.length > 0) this.services.presence.room.isStirred = true;
    this.store.mark?.write();
    for (const step of context.afterCommit) this.afterCommit(step);
    if (mayConcernPhones) this.afterCommit(() => this.phoneNews.look(context, seqBefore));

    this.announce(context, changed, trouble !== null);
    return result;
  }

  /** Pushes each session its own view, unless the reply carries it, and winds the tables' clocks. */
  private announce(context: Context, changedTableIds: string[], wasInTrouble: boolean): void {
    const { tables, sharedTableIds, timedTableIds } = this.services.presence;
    const shared = context.concernsSharedScreens ? sharedTableIds : [];
    const others = context.concernsEveryScreen || wasInTrouble ? tables.keys() : shared;
    for (const tableId of new Set([...changedTableIds, ...context.concernedTableIds, ...others])) {
      const presence = context.presenceAt(tableId);
      for (const { caller } of [...presence.sessions]) {
        if (caller.sessionId === context.caller.sessionId && !wasInTrouble) continue;
        this.afterCommit(() => this.parts.push(caller.sessionId, updateFor(context, caller)));
      }
      timedTableIds.add(tableId);
      this.afterCommit(() => {
        presence.caughtUpMs = caughtUpMs(context, tableId);
        runClocks(context, context.tables.at(tableId));
      });
    }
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
    if (this.record.state !== 'open' || this.services.storageTrouble) return;
    this.record = { ...this.record, elapsedMs: this.record.elapsedMs + stepMs };
    if (remainingMs(this.record) === 0)
      this.byTheClock((context) => changeState(context, 'closed', ['open']));
  }

  /** It doubles as the test of whether a failed disk works again. */
  private saveClock(): void {
    this.clockSavedMs = this.uptime.nowMs;
    this.store.mark?.flush();
    if (this.record.state !== 'open' && !this.services.storageTrouble) return;
    // It is no step of progress, or a copy of an idle fair would be stale within seconds.
    const context = this.clockContext();
    this.commit(context, () => saveFair(this.store, context.fair));
  }

  private byTheClock(work: (context: Context) => void, role: Author['role'] = 'clock'): void {
    const context = this.contextFor(systemAt(''), role);
    this.commit(context, () => {
      work(context);
      countStep(this.store);
    });
  }

  private noteStorageFailure(error: unknown): Refusal {
    const fault = storageFault(error);
    if (!fault) throw error;
    const advice = msg`Everything shown so far is saved. Please fetch the organiser.`;
    const refusal = new Refusal('storage', fault.stopsPlay, advice);
    if (this.services.storageTrouble === null) {
      this.services.storageTrouble = errorText(refusal);
      // Nobody loses their turn to a fault of ours.
      for (const table of this.services.presence.tables.values()) table.clocks.clear();
      this.services.presence.room.clock = null;
      this.refreshScreens();
    }
    return refusal;
  }

  private contextFor(
    caller: Caller,
    role: Author['role'] = this.staffAt(caller) ?? 'player',
  ): Context {
    const author = { role, at: this.parts.clock.wallMs() };
    return new Context(this.services, this.record, caller, author, this.uptime.nowMs);
  }

  private clockContext(): Context {
    return this.contextFor(systemAt(''), 'clock');
  }
}
