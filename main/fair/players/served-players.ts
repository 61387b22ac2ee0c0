// Players as the cashier and the dealer see them, when staff move their money away from a table.
import { msg } from '@lingui/core/macro';
import type { ServedPlayer } from '../../contract/commands/dealer';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { returnInvalidBets } from '../tables/betting';
import { playerById, takePart } from './players';
import type { Player } from './players';
import { liveTicket } from './tickets';

function shownBalanceCents(context: Context, player: Player): number {
  if (!player.tookPart) return context.settings.startingCents;
  return player.balanceCents - (heldElsewhere(context, player.id) ?? 0);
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
  // A stall's keeper is a pupil, so sees only public names.
  const name = context.caller.stallId === undefined ? player.name : player.publicName;
  // Their balance holds a result that they have not seen yet, which "cannot afford" would give away.
  if (heldElsewhere(context, playerId) !== null) {
    throw new Refusal(
      'not-now',
      msg`${name} has a round finishing at another table. Try again in a few seconds.`,
    );
  }
  return player;
}

/** Shows the new balance wherever the player sits, and takes back chips that it no longer covers. */
export function balanceChanged(context: Context, { tableId }: Player): void {
  if (tableId === null) return;
  returnInvalidBets(context, context.tables.at(tableId));
  context.concernedTableIds.add(tableId);
}

/** The player's results that another table has yet to show, or null if there are none. */
export function heldElsewhere({ services, tableId }: Context, playerId: number): number | null {
  return services.heldResults.byPlayer(tableId).get(playerId) ?? null;
}
