// The allowance of ranked rounds. Every way of staking a player's money on a round asks here first.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';

/** Null in practice, or with no allowance. A round counts once it is settled, in `accounts.rounds`. */
export function rankedRoundsLeft(
  { store, settings }: Context,
  playerId: number | null,
): number | null {
  if (settings.rankedRounds === null || playerId === null) return null;
  const played = store.value<number>('SELECT rounds FROM accounts WHERE id = ?', playerId);
  return Math.max(0, settings.rankedRounds - played);
}

export function requireRankedRound(context: Context, playerId: number): void {
  if (rankedRoundsLeft(context, playerId) !== 0) return;
  throw new Refusal('limit', msg`No ranked rounds are left, so this balance stands.`);
}
