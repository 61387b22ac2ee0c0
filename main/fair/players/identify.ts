import { msg } from '@lingui/core/macro';
import type { Identity } from '../../contract/commands/joining';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import { deviceOf } from '../review/sign-ups';
import { hashPin, pinMatches } from '../staff/pin-hash';
import { addPlayer, freeName, playerById } from './players';
import { giveSpare, ticketByCode } from './tickets';

function addWalkUp(context: Context, typed: string, pinHash: string | null): number {
  const name = freeName(context, typed);
  // A namesake's public name may have to grow.
  context.concernsSharedScreens = true;
  return addPlayer(context.store, {
    name,
    pinHash,
    source: 'walk-up',
    device: deviceOf(context.caller),
  });
}

export function signUp(context: Context, name: string, pin: string): number {
  requireState(context.fair, 'open', 'paused');
  if (context.settings.joining === 'tickets') {
    throw new Refusal('forbidden', msg`This fair is by ticket. Ask the organiser for one.`);
  }
  return addWalkUp(context, name, hashPin(pin));
}

export function checkPin(context: Context, playerId: number, pin: string): number {
  const { pinHash } = playerById(context.store, playerId);
  if (pinHash === null) {
    throw new Refusal(
      'forbidden',
      msg`That player has no PIN yet. Use your ticket, or ask a dealer to set your PIN.`,
    );
  }
  context.services.throttle.attempt(
    `player ${playerId}`,
    context.nowMs,
    () => pinMatches(pin, pinHash),
    msg`That PIN is not right. Try again, or ask the organiser to reset it.`,
  );
  return playerId;
}

/** Null for a spare ticket that has yet to be given a name. */
export function ticketHolder(context: Context, code: string, name?: string): number | null {
  const { store } = context;
  const ticket = ticketByCode(store, code);
  if (ticket.playerId !== null) return ticket.playerId;
  requireState(context.fair, 'open', 'paused');
  if (name === undefined) return null;
  const playerId = addWalkUp(context, name, null);
  giveSpare(store, ticket, playerId);
  return playerId;
}

export function identify(context: Context, identity: Identity): number | null {
  if (identity.by === 'sign-up') return signUp(context, identity.name, identity.pin);
  if (identity.by === 'pin') return checkPin(context, identity.playerId, identity.pin);
  return ticketHolder(context, identity.code, identity.name);
}
