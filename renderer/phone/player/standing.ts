import { selectOrdinal, t } from '@lingui/core/macro';
import type { PhoneBoard } from '../../../main/contract/commands/phones';
import { moneyText } from '../../../main/contract/money';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { whileOnline } from '../link/bridge';
import { phone } from '../link/session';

/** Asked again after each round, and at each step of freezing and of the ceremony. */
export function useBoard(count: number, everyMs: number): PhoneBoard | null {
  const { boardStep, balanceCents, playerId } = phone();
  const on = `${boardStep} ${balanceCents} ${playerId} ${view().fair.state}`;
  return useQuery('phone-board', { count }, { on, everyMs: whileOnline(everyMs) });
}

function ordinal(rank: number): string {
  return selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}

/** Such as "14th, $12 behind 13th". */
export function standingInWords({
  own,
  standings,
  playerCount,
  frozen,
  sealed,
}: PhoneBoard): string {
  if (sealed) return t`The winners are about to be revealed!`;
  if (!own) return t`Not ranked yet`;
  const place = ordinal(own.rank);
  if (frozen) return t`${place} when the board froze`;
  const ahead =
    standings.some(({ playerId }) => playerId === own.playerId) &&
    standings.findLast(({ rank }) => rank < own.rank);
  if (!ahead) return own.tied ? t`Joint ${place} of ${playerCount}` : t`${place} of ${playerCount}`;
  const [gap, next] = [moneyText(ahead.balanceCents - own.balanceCents), ordinal(ahead.rank)];
  return t`${place}, ${gap} behind ${next}`;
}
