// Players as the staff serve them, away from any seat.
import type { ServedPlayer } from '../../contract/commands/dealer';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { returnInvalidBets } from '../tables/betting';
import { playerById, takePart } from './players';
import type { Player } from './players';
import { liveTicket } from './tickets';

/**
 * The player's results that another booth is still animating, or null if there are none. The
 * caller's own screen asks for nothing until it has caught up.
 */
export function unshownElsewhere({ services, boothId }: Context, playerId: number): number | null {
  let totalCents: number | null = null;
  for (const [id, { unshownCents }] of services.presence.booths) {
    const cents = unshownCents.get(playerId);
    if (id !== boothId && cents !== undefined) totalCents = (totalCents ?? 0) + cents;
  }
  return totalCents;
}

function shownBalanceCents(context: Context, player: Player): number {
  if (!player.tookPart) return context.settings.startingCents;
  return player.balanceCents - (unshownElsewhere(context, player.id) ?? 0);
}

export function maySignIn({ store }: Context, { id, pinHash }: Player): boolean {
  return pinHash !== null || liveTicket(store, id) !== null;
}

export function servedPlayer(context: Context, player: Player): ServedPlayer {
  const { id: playerId, name, externalId } = player;
  const balanceCents = shownBalanceCents(context, player);
  return { playerId, name, externalId, balanceCents, maySignIn: maySignIn(context, player) };
}

/** Readies a player for staff to move their money. */
export function serve(context: Context, playerId: number): Player {
  takePart(context, playerId);
  const player = playerById(context.store, playerId);
  // Even a refusal would tell how the round went.
  if (unshownElsewhere(context, playerId) !== null) {
    throw new Refusal(
      'not-now',
      `${player.name} has a round finishing at another table. Try again in a few seconds.`,
    );
  }
  return player;
}

/** Shows the new balance wherever the player sits, and takes back chips that it no longer covers. */
export function balanceChanged(context: Context, { boothId }: Player): void {
  if (boothId === null) return;
  returnInvalidBets(context, context.tables.at(boothId));
  context.concernsEveryBooth = true;
}
