// The allowance of ranked rounds. Every way of staking a player's money on a round asks here first.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { agreedPlays } from '../stalls/customers';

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
  const left = rankedRoundsLeft(context, playerId);
  if (left === null) return;
  if (left === 0)
    throw new Refusal('limit', msg`No ranked rounds are left, so this balance stands.`);
  if (left <= agreedPlays(context, playerId).count)
    throw new Refusal('limit', msg`The last ranked round is already under way.`);
}
