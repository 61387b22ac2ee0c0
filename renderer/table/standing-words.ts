import { selectOrdinal, t } from '@lingui/core/macro';
import type { OwnPlace } from '../../main/contract/commands/running';
import { moneyText } from '../../main/contract/money';

export function ordinal(rank: number): string {
  return selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}

/** Such as "14th, $12 behind 13th". */
export function placeInWords({ own, ahead, playerCount, frozen }: OwnPlace): string {
  if (!own) return t`Not ranked yet`;
  const place = ordinal(own.rank);
  if (frozen) return t`${place} when the board froze`;
  if (!ahead) return own.tied ? t`Joint ${place} of ${playerCount}` : t`${place} of ${playerCount}`;
  const [gap, next] = [moneyText(ahead.balanceCents - own.balanceCents), ordinal(ahead.rank)];
  return t`${place}, ${gap} behind ${next}`;
}
