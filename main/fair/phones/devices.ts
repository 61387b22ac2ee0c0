// Dealers' devices. Their link can be overheard, so they get no PIN, and what they can do is bounded.
import { msg, t } from '@lingui/core/macro';
import type { SessionEnd } from '../../contract/phones';
import { must, Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import { dropCustomer } from '../stalls/keeper';
import { offerOf } from '../stalls/offer';
import { cancelRealRound } from '../tables/real-round';
import { roundIsOpen } from '../tables/table';
import { releaseTable } from '../tables/waits';
import { requireVisitor } from './joining';
import { standUp } from './own-table';
import {
  endToken,
  ownDevice,
  requireWithinCap,
  SELECT_SESSIONS,
  startSession,
  tableIdOf,
} from './sessions';
import type { PhoneSession } from './sessions';

export const DEVICE_IDLE_MS = 30 * 60_000;

export function pairDevice(context: Context, code: string): void {
  const { invitation } = context.services;
  requireVisitor(context);
  const invited = invitation.find(code);
  if (!invited) {
    throw new Refusal(
      'forbidden',
      msg`That code has been used or has run out. Ask the organiser for a new one.`,
    );
  }
  if (invited.stallId) offerOf(context.store, invited.stallId);
  standUp(context);
  const { id } = startSession(context, { status: 'device', ...invited });
  const detail = { phoneId: id, capCents: invited.capCents, stallId: invited.stallId };
  writeJournal(context.store, { ...context.author, role: 'organiser' }, { kind: 'device', detail });
  context.afterCommit.push(() => invitation.withdraw());
}

/** Ends each of a device's commands: names it on the new entries, and holds it to its limits. */
export function accountForDevice(context: Context, seqBefore: number): void {
  const { store, author, table } = context;
  const device = ownDevice(context);
  if (table.mode === 'screen') {
    throw new Refusal('forbidden', msg`This device can run only real cards or a real wheel.`);
  }
  const { paid, taken } = must(
    store.get<{ paid: number; taken: number }>(
      `SELECT total(cents * (kind IN ('win', 'cash-in', 'from-stall', 'top-up')))
           - total(cents * (kind = 'top-up-undone')) AS paid,
         total(cents * (kind IN ('loss', 'buy-chips', 'to-stall'))) AS taken
       FROM transfers WHERE seq > ?`,
      seqBefore,
    ),
    'totals',
  );
  requireWithinCap(device, paid);
  store.run(
    'INSERT INTO device_entries SELECT seq, ? FROM transfers WHERE seq > ?',
    ...[device.id, seqBefore],
  );
  store.run(
    `UPDATE phones SET paid_cents = paid_cents + ?, taken_cents = taken_cents + ?, active_at = ?
     WHERE id = ?`,
    ...[paid, taken, author.at, device.id],
  );
}

/** Nobody else could finish its round, so the stakes go back. */
export function endDevice(context: Context, device: PhoneSession, why: SessionEnd): void {
  const table = context.tables.at(tableIdOf(device));
  if (roundIsOpen(table)) cancelRealRound(context, table, t`The dealer's device was signed out`);
  releaseTable(context, table);
  dropCustomer(context, device.id);
  if (device.ended) return;
  endToken(context, device, why);
  const detail = { phoneId: device.id, ended: why };
  writeJournal(context.store, context.author, { kind: 'device', detail });
}

export function idleDevices(store: Store, wallMs: number): PhoneSession[] {
  return store.all(
    `${SELECT_SESSIONS} WHERE status = 'device' AND ended ISNULL AND active_at <= ?`,
    wallMs - DEVICE_IDLE_MS,
  );
}
