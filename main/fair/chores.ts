// What a fair does by itself as time passes, with nobody asking.
import type { Author } from '../ledger/ledger';
import type { Caller } from './caller';
import type { Context } from './context';
import { endDevice, idleDevices } from './phones/devices';
import type { PhoneNews } from './phones/phone-news';
import { boardsHaveChanged, phaseIsOver, recount } from './room/room-clock';
import { endPhase } from './room/steps';
import { deskLockMinutesNow } from './standings/ceremony';
import { runClocks } from './tables/waits';

interface RunningFair {
  /** The fair as it is now, to read. */
  look(): Context;
  /** Does the work in a transaction of its own. */
  change(work: (context: Context) => void, role?: Author['role']): void;
  refresh(caller: Caller): void;
}

export class Chores {
  constructor(private readonly fair: RunningFair) {}

  releaseResults(): void {
    const { services, nowMs } = this.fair.look();
    const { presence, heldResults } = services;
    heldResults.release((id) => nowMs >= (presence.tables.get(id)?.caughtUpMs ?? 0));
  }

  tellNewBalances(news: PhoneNews): void {
    const looking = this.fair.look();
    for (const tableId of news.takeDue(looking)) {
      const sessions = looking.services.presence.tables.get(tableId)?.sessions ?? [];
      for (const { caller } of [...sessions]) this.fair.refresh(caller);
    }
  }

  lapseIdleDevices(): void {
    const { store, author } = this.fair.look();
    for (const device of idleDevices(store, author.at))
      this.fair.change((context) => endDevice(context, device, 'lapsed'), 'dealer');
  }

  /** Pausing reads every table, and no clock would let go of those whose phones have left. */
  forgetUnwatchedTables(): void {
    const { presence, knownTables } = this.fair.look().services;
    for (const id of knownTables.keys()) if (!presence.tables.has(id)) knownTables.delete(id);
  }

  lockIdleStaff(): void {
    const { services, settings, store, fair, nowMs } = this.fair.look();
    for (const session of services.presence.unlocked) {
      const isDesk = session.staff === 'organiser';
      const idleMinutes = (nowMs - session.touchedMs) / 60_000;
      if (idleMinutes < (isDesk ? settings.deskLockMinutes : settings.dealerLockMinutes)) continue;
      if (isDesk && idleMinutes < deskLockMinutesNow(store, fair)) continue;
      services.presence.setStaff(session, null);
      this.fair.refresh(session.caller);
    }
  }

  expireWaits(): void {
    const looking = this.fair.look();
    const { presence, knownTables } = looking.services;
    for (const tableId of [...presence.timedTableIds]) {
      const wait = runClocks(looking, looking.tables.at(tableId));
      if (wait) this.fair.change((context) => wait.expire(context, context.tables.at(tableId)));
      else if (looking.presenceAt(tableId).clocks.size === 0) presence.rest(tableId, looking.nowMs);
      if (!presence.tables.has(tableId)) knownTables.delete(tableId);
    }
  }

  /** The big screen and staff hear of the room's taps here, a tick's worth at a time. */
  runRoom(): void {
    const looking = this.fair.look();
    const hasChanged = recount(looking);
    if (phaseIsOver(looking)) return this.fair.change(endPhase);
    if (!boardsHaveChanged(looking) && !hasChanged) return;
    for (const { caller, staff } of looking.services.presence.sharedSessions())
      if (!caller.browser && (staff || caller.kind !== 'booth')) this.fair.refresh(caller);
  }
}
