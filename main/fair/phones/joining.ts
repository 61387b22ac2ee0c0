// How a phone comes to be a player's: by ticket, by PIN, or by signing up.
import { msg } from '@lingui/core/macro';
import type { Identity } from '../../contract/commands/joining';
import { must, Refusal } from '../../contract/refusal';
import type { ResultOf } from '../../contract/requests';
import { requireKey } from '../access';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import { ticketHolder } from '../players/identify';
import { addPlayer, freeName, playerById } from '../players/players';
import { ticketByCode } from '../players/tickets';
import type { Ticket } from '../players/tickets';
import { deviceOf } from '../review/sign-ups';
import type { PinToHash } from '../staff/pin-hash';
import { admitPlayer } from '../tables/arrival';
import { endOwnSession, leavePhone, signPhoneOut, standUp } from './own-table';
import { browserOf, hasSignedUp, sessionOf, startSession, tableIdOf } from './sessions';
import type { PhoneSession } from './sessions';

const MOST_WAITING = 1000;

type ByPin = Extract<Identity, { by: 'pin' }>;

/** Wrong codes slow down the phone that sends them, and nobody else. */
export function guessedTicket(context: Context, code: string): Ticket {
  const { store, services, caller, nowMs } = context;
  if (!caller.browser) return ticketByCode(store, code);
  const target = `tickets from ${caller.browser.idHash}`;
  services.throttle.requireNoWait(target, nowMs);
  try {
    return ticketByCode(store, code);
  } catch (error) {
    if (error instanceof Refusal) services.throttle.noteMiss(target, nowMs);
    throw error;
  }
}

/** Counted apart from the kiosk's, so that no phone can lock a player out there. */
const pinTarget = (playerId: number): string => `player ${playerId} from phones`;

function storedPin(context: Context, { playerId }: ByPin): string {
  requireKey(context);
  const { pinHash } = playerById(context.store, playerId);
  if (pinHash === null) {
    throw new Refusal('forbidden', msg`That player has no PIN yet. Use your ticket.`);
  }
  context.services.throttle.requireNoWait(pinTarget(playerId), context.nowMs);
  return pinHash;
}

function checkPin(context: Context, identity: ByPin): number {
  const stored = storedPin(context, identity);
  context.services.throttle.attempt(
    pinTarget(identity.playerId),
    context.nowMs,
    () => context.hashPin({ pin: identity.pin, like: stored }) === stored,
    msg`That PIN is not right. Try again, or ask the organiser to reset it.`,
  );
  return identity.playerId;
}

function nameForSignUp(context: Context, typed: string): string {
  const { store, settings, fair } = context;
  requireKey(context);
  requireState(fair, 'open', 'paused');
  if (settings.joining === 'tickets')
    throw new Refusal('forbidden', msg`This fair is by ticket. Ask the organiser for one.`);
  if (hasSignedUp(store, browserOf(context))) {
    throw new Refusal(
      'forbidden',
      msg`Someone has already signed up on this phone. Sign in with your PIN, or ask the staff.`,
    );
  }
  return freeName(context, typed);
}

/** Refuses whatever can be refused before the cost of a hash. */
export function pinOfJoining(context: Context, identity: Identity): PinToHash | null {
  if (identity.by === 'ticket') return null;
  if (identity.by === 'pin') return { pin: identity.pin, like: storedPin(context, identity) };
  nameForSignUp(context, identity.name);
  return { pin: identity.pin };
}

function addNewcomer(context: Context, name: string, pinHash: string, device: string): number {
  // A namesake's public name may have to grow.
  context.concernsSharedScreens = true;
  return addPlayer(context.store, { name, pinHash, device, source: 'walk-up' });
}

function requireRoomToWait({ store }: Context, name: string): void {
  const { count, namesakes } = must(
    store.get<{ count: number; namesakes: number }>(
      `SELECT count(*) AS count, total(name = ? COLLATE NOCASE) AS namesakes
       FROM phones WHERE status = 'waiting' AND ended ISNULL`,
      name,
    ),
    'count',
  );
  if (namesakes > 0) {
    throw new Refusal(
      'name-taken',
      msg`Someone called "${name}" is already waiting. If it is not you, add an initial or a number.`,
    );
  }
  if (count >= MOST_WAITING)
    throw new Refusal('limit', msg`Too many people are waiting. Please try later.`);
}

/** Before the fair opens and after it closes, a player gets in but has nothing to sit down to. */
function signIn(context: Context, playerId: number, isSignUp = false): void {
  const { excluded, publicName } = playerById(context.store, playerId);
  if (excluded)
    throw new Refusal('forbidden', msg`${publicName} cannot play. Please see the organiser.`);
  signPhoneOut(context, playerId, 'signed-in-elsewhere');
  leavePhone(context, playerId);
  startSession(context, { status: 'player', playerId, isSignUp });
  standUp(context);
  if (context.fair.state === 'open' || context.fair.state === 'paused')
    admitPlayer(context, playerId);
}

function signUp(context: Context, typed: string, pin: string): 'player' | 'waiting' {
  const name = nameForSignUp(context, typed);
  const pinHash = context.hashPin({ pin });
  const device = deviceOf(context.caller);
  if (!browserOf(context).needsApproval) {
    signIn(context, addNewcomer(context, name, pinHash, device), true);
    return 'player';
  }
  requireRoomToWait(context, name);
  const { id } = startSession(context, { status: 'waiting', name, pinHash, isSignUp: true });
  context.store.run('UPDATE phones SET device = ? WHERE id = ?', device, id);
  return 'waiting';
}

export function requireVisitor(context: Context): void {
  if (sessionOf(context.store, browserOf(context)))
    throw new Refusal('not-now', msg`This phone is already in use. Sign out first.`);
}

export function join(context: Context, identity: Identity): ResultOf<'phone-join'> {
  const ticket = identity.by === 'ticket' ? guessedTicket(context, identity.code) : null;
  // Pointing the camera at one's own ticket again is an easy way back to the page.
  if (ticket && ticket.playerId === context.caller.playerId) return { status: 'player' };
  requireVisitor(context);
  if (identity.by === 'sign-up') return { status: signUp(context, identity.name, identity.pin) };
  const playerId =
    identity.by === 'pin'
      ? checkPin(context, identity)
      : ticketHolder(context, identity.code, identity.name);
  if (playerId === null) return { needsName: true };
  signIn(context, playerId);
  return { status: 'player' };
}

export function answerNewcomer(context: Context, session: PhoneSession, approve: boolean): void {
  if (session.status !== 'waiting' || session.ended)
    throw new Refusal('not-now', msg`That person is no longer waiting.`);
  if (!approve) return endOwnSession(context, session, 'not-approved');
  requireState(context.fair, 'open', 'paused');
  const name = freeName(context, must(session.name, "newcomer's name"));
  const device = context.store.value<string>('SELECT device FROM phones WHERE id = ?', session.id);
  const playerId = addNewcomer(context, name, must(session.pinHash, "newcomer's PIN"), device);
  context.store.run(
    "UPDATE phones SET status = 'player', player_id = ?, name = NULL, pin_hash = NULL WHERE id = ?",
    ...[playerId, session.id],
  );
  context.atTable(tableIdOf(session), () => {
    standUp(context);
    admitPlayer(context, playerId);
  });
}
