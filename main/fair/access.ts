// The one place that decides who may send a command, from what the command declares.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';
import { accessOf } from '../contract/requests';
import type { CommandType, ParsedRequest } from '../contract/requests';
import type { StaffRole } from '../contract/view';
import type { Caller } from './caller';
import type { Context } from './context';

function requireRole(held: StaffRole | null, needed: StaffRole): void {
  if (held === 'organiser' || held === needed) return;
  throw new Refusal(
    'forbidden',
    needed === 'dealer' ? msg`That needs the dealer's PIN.` : msg`That needs the organiser's PIN.`,
  );
}

/** The part of the check that needs no fair, for a request that is passed on to another. */
export function requireKindOfScreen({ kind }: Caller, type: CommandType): void {
  const { from } = accessOf(type);
  if (kind === 'system' || from.includes(kind)) return;
  if (kind === 'board')
    throw new Refusal('forbidden', msg`This screen only shows the leaderboard.`);
  if (kind === 'phone' || kind === 'device')
    throw new Refusal('forbidden', msg`That cannot be done from a phone.`);
  if (from.includes('phone') || from.every((each) => each === 'device'))
    throw new Refusal('forbidden', msg`That can be done only from a phone.`);
  throw new Refusal('forbidden', msg`That can be done only at the computer that hosts the fair.`);
}

/** Until it has joined, a phone has only the join link's key to show that it is at the fair. */
export function requireKey({ caller }: Context): void {
  if (caller.playerId !== undefined || caller.browser?.hasKey) return;
  throw new Refusal('forbidden', msg`Scan the QR code on the fair's screen, or use your ticket.`);
}

/** Being seated by a dealer proves nothing, and nor does standing at a locked seat. */
function isSignedIn({ caller, table }: Context, playerId: number | undefined): boolean {
  if (caller.kind === 'phone' || caller.playerId !== undefined) return caller.playerId === playerId;
  const seat = table.seats.find((each) => each?.playerId === playerId);
  return table.mode === 'self' && !!seat && seat.idle !== 'locked';
}

export function checkAccess(context: Context, { type, input }: ParsedRequest): void {
  const { caller, staff } = context;
  const { role, from, ownSeat, ownPlayer, unlocksStation, needsNoKey, forKeeper } = accessOf(type);
  const { seat = -1, playerId } = input as { seat?: number; playerId?: number };
  requireKindOfScreen(caller, type);
  if (caller.kind === 'phone' && !needsNoKey) requireKey(context);
  if (forKeeper && caller.stallId === undefined)
    throw new Refusal('forbidden', msg`That needs a stall keeper's device.`);
  if (!forKeeper && caller.stallId !== undefined && role !== 'anyone')
    throw new Refusal('forbidden', msg`This device can only keep its stall.`);
  if (caller.isStaffOnly && !from.includes('board') && !unlocksStation)
    requireRole(staff, 'dealer');
  if (role === 'dealer' || role === 'organiser') requireRole(staff, role);
  if (role === 'table' && context.table.mode !== 'self') requireRole(staff, 'dealer');
  if (ownSeat && caller.playerId !== undefined) {
    const sitterId = context.table.seats[seat]?.playerId;
    // A practice seat is nobody's money.
    if (sitterId && sitterId !== caller.playerId)
      throw new Refusal('forbidden', msg`That is another player's seat.`);
  }
  if (ownPlayer && !staff && !isSignedIn(context, playerId)) {
    throw new Refusal(
      'forbidden',
      msg`Sign in to see your own history. Another's needs the dealer's PIN.`,
    );
  }
}
