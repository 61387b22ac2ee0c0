// All that one screen is shown of the fair. `tables/table-view.ts` has the table's part.
import { inLanguage } from '../contract/language';
import type { BoothView, StaffRole, Update } from '../contract/view';
import type { Caller } from './caller';
import type { Context, Services } from './context';
import { remainingMs } from './fair-record';
import { phoneView } from './phones/phone-view';
import { waitingCount } from './phones/sessions';
import { roomView } from './room/room-view';
import { tableView } from './tables/table-view';

/** Whose PIN the caller's screen is unlocked with. */
export function staffAt({ presence }: Services, caller: Caller): StaffRole | null {
  if (caller.kind === 'system') return 'organiser';
  if (caller.kind === 'device') return 'dealer';
  return presence.sessions.get(caller.sessionId)?.staff ?? null;
}

export function viewFor(context: Context, caller: Caller): BoothView {
  const { services, store, fair } = context;
  const { name, state, rehearsal, settings } = fair;
  const staff = caller.kind === 'system' ? null : staffAt(services, caller);
  const room = roomView(context, caller);
  const pinOnly = services.pins.areSet ? null : 'pin';
  const newcomerCount = staff === 'organiser' && caller.kind === 'kiosk' ? waitingCount(store) : 0;
  return {
    fair: { name, state, rehearsal, settings, remainingMs: remainingMs(fair) },
    setUp: name ? pinOnly : 'fair',
    staff,
    storageTrouble: services.storageTrouble,
    table: inLanguage(caller.browser?.language, () =>
      tableView(context, context.tables.at(caller.tableId)),
    ),
    ...(room && { room }),
    ...(caller.browser && { phone: phoneView(context, caller.browser) }),
    ...(newcomerCount > 0 && { newcomerCount }),
  };
}

/** What happened at the caller's table in this transaction, and the view that it leads to. */
export function updateFor(context: Context, caller: Caller): Update {
  return {
    // A board shows no table, so it has nothing to play them on.
    events: caller.kind === 'board' ? [] : context.tables.eventsAt(caller.tableId),
    fromRevision: context.tables.revisionBefore(caller.tableId),
    view: viewFor(context, caller),
  };
}
