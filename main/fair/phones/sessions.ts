// Who each phone is. A session is a row, found by the hash of the phone's token; a token with no
// row is a visitor's. An ended row is kept, so that its token never works again.
import { msg } from '@lingui/core/macro';
import { moneyText } from '../../contract/money';
import type { SessionEnd } from '../../contract/phones';
import { must, Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import { KIOSK } from '../caller';
import type { Browser, Caller } from '../caller';
import type { Context } from '../context';
import { deviceTableId, ownTableId } from './table-ids';

export interface PhoneSession {
  id: number;
  tokenHash: string;
  status: 'waiting' | 'player' | 'device';
  playerId: number | null;
  /** A device's, or the one that a waiting newcomer asked for. */
  name: string | null;
  pinHash: string | null;
  capCents: number;
  paidCents: number;
  takenCents: number;
  /** For a keeper's device. */
  stallId: number | null;
  ended: SessionEnd | null;
}

export const SELECT_SESSIONS = `
  SELECT id, token_hash AS tokenHash, status, player_id AS playerId, name, pin_hash AS pinHash,
    cap_cents AS capCents, paid_cents AS paidCents, taken_cents AS takenCents, stall_id AS stallId,
    ended FROM phones`;

export function sessionOf(store: Store, { tokenHash }: Browser): PhoneSession | undefined {
  return store.get(`${SELECT_SESSIONS} WHERE token_hash = ?`, tokenHash);
}

export function sessionById(store: Store, id: number): PhoneSession {
  const session = store.get<PhoneSession>(`${SELECT_SESSIONS} WHERE id = ?`, id);
  if (!session) throw new Refusal('not-found', msg`There is no such phone in this fair.`);
  return session;
}

/** A player has at most one. */
export function liveSessionOf(store: Store, playerId: number): PhoneSession | undefined {
  return store.get(`${SELECT_SESSIONS} WHERE player_id = ? AND ended ISNULL`, playerId);
}

/** Newcomers whom the organiser has yet to answer. */
export function waitingCount(store: Store): number {
  return store.value("SELECT count(*) FROM phones WHERE status = 'waiting' AND ended ISNULL");
}

export function tableIdOf({ status, tokenHash }: PhoneSession): string {
  return status === 'device' ? deviceTableId(tokenHash) : ownTableId(tokenHash);
}

export function deviceNameAt(store: Store, tableId: string): string | undefined {
  const devices = store.all<PhoneSession>(`${SELECT_SESSIONS} WHERE status = 'device'`);
  return devices.find((device) => tableIdOf(device) === tableId)?.name ?? undefined;
}

export function requireWithinCap(device: PhoneSession, paidCents: number): void {
  const leftCents = Math.max(0, device.capCents - device.paidCents);
  if (paidCents > leftCents) {
    const [needed, left] = [moneyText(paidCents), moneyText(leftCents)];
    throw new Refusal(
      'limit',
      msg`That pays out ${needed}, and this device may pay only ${left} more. Ask the organiser to raise its limit.`,
    );
  }
}

export function browserOf({ caller }: Context): Browser {
  if (!caller.browser) throw new Refusal('forbidden', msg`That can be done only from a phone.`);
  return caller.browser;
}

/** For a command that only a dealer's or a keeper's device may send. */
export function ownDevice(context: Context): PhoneSession {
  return must(sessionOf(context.store, browserOf(context)), 'device');
}

export function callerOf(browser: Browser, session: PhoneSession | undefined): Caller {
  const sessionId = ownTableId(browser.tokenHash);
  return {
    sessionId,
    tableId: session ? tableIdOf(session) : sessionId,
    kind: session?.status === 'device' ? 'device' : 'phone',
    playerId: session?.playerId ?? undefined,
    stallId: session?.stallId ?? undefined,
    browser,
  };
}

/** As the caller is now, which may not be what it was when its request set out. */
export function presentCaller(store: Store, caller: Caller): Caller {
  if (!caller.browser) return caller;
  const session = sessionOf(store, caller.browser);
  if (session?.ended) throw new Refusal('forbidden', msg`This phone has been signed out.`);
  return callerOf(caller.browser, session);
}

type NewSession = Pick<PhoneSession, 'status'> &
  Partial<Pick<PhoneSession, 'playerId' | 'name' | 'pinHash' | 'capCents' | 'stallId'>> & {
    isSignUp?: boolean;
  };

export function startSession(context: Context, session: NewSession): PhoneSession {
  const { status, playerId = null, name = null, pinHash = null, capCents = 0, isSignUp } = session;
  const browser = browserOf(context);
  context.store.run(
    `INSERT INTO phones (token_hash, signed_up_in, status, player_id, name, pin_hash, cap_cents,
       stall_id, active_at, generation)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT generation FROM progress))`,
    ...[browser.tokenHash, isSignUp ? browser.idHash : null, status, playerId, name, pinHash],
    ...[capCents, session.stallId ?? null, context.author.at],
  );
  // Its other tabs must hear of it, and the desk counts those who wait.
  context.concernedTableIds.add(context.tableId);
  if (status === 'waiting') context.concernedTableIds.add(KIOSK.tableId);
  return must(sessionOf(context.store, browser), 'session');
}

export function hasSignedUp(store: Store, { idHash }: Browser): boolean {
  return store.get('SELECT 1 FROM phones WHERE signed_up_in = ?', idHash) !== undefined;
}

/** A newcomer who was never approved got no money, so their browser may try again. */
const END = `
  UPDATE phones SET ended = ?, pin_hash = NULL, name = iif(status = 'device', name, NULL),
    signed_up_in = iif(status = 'waiting', NULL, signed_up_in) WHERE ended ISNULL`;

/** Only the token: its table is the caller's to clear. */
export function endToken(context: Context, session: PhoneSession, why: SessionEnd): void {
  context.store.run(`${END} AND id = ?`, why, session.id);
  context.store.run(
    'DELETE FROM phone_replies WHERE session_id = ?',
    ownTableId(session.tokenHash),
  );
  context.concernedTableIds.add(tableIdOf(session));
  if (session.status === 'waiting') context.concernedTableIds.add(KIOSK.tableId);
}

/** For a fair that is being returned to or restored, where a revoked token would work again. */
export function endEverySession(store: Store): void {
  store.run(END, 'new-fair');
}

/** The same, for a file that was restored or moved while the app was not running. */
export function endSessionsOfOtherGenerations(store: Store): void {
  store.run(`${END} AND generation <> (SELECT generation FROM progress)`, 'new-fair');
}
