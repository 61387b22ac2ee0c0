import { selectOrdinal, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import type { PhoneBoard } from '../../../main/contract/commands/phones';
import { moneyText } from '../../../main/contract/money';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { whileOnline } from '../link/bridge';
import { phone } from '../link/session';

/** The board holds a result back until the host reckons that the table has shown it. */
const RESULT_HELD_MS = 2500;

/** Asked again after each round, and at each step of freezing and of the ceremony. */
export function useBoard(count: number, everyMs: number): PhoneBoard | null {
  const { boardStep, balanceCents, playerId } = phone();
  const [settledCents, setSettledCents] = useState(balanceCents);
  useEffect(() => {
    const timer = setTimeout(() => setSettledCents(balanceCents), RESULT_HELD_MS);
    return () => clearTimeout(timer);
  }, [balanceCents]);
  const on = `${boardStep} ${settledCents} ${playerId} ${view().fair.state}`;
  return useQuery('phone-board', { count }, { on, everyMs: whileOnline(everyMs) });
}

function ordinal(rank: number): string {
  return selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}

/** Such as "14th, $12 behind 13th". */
export function standingInWords({
  own,
  ahead,
  playerCount,
  frozen,
  sealed,
  ceremony,
}: PhoneBoard): string {
  if (!own && ceremony?.places.every(({ winners }) => winners)) return t`Thank you for playing!`;
  if (sealed) return t`The winners are about to be revealed!`;
  if (!own) return t`Not ranked yet`;
  const place = ordinal(own.rank);
  if (frozen) return t`${place} when the board froze`;
  if (!ahead) return own.tied ? t`Joint ${place} of ${playerCount}` : t`${place} of ${playerCount}`;
  const [gap, next] = [moneyText(ahead.balanceCents - own.balanceCents), ordinal(ahead.rank)];
  return t`${place}, ${gap} behind ${next}`;
}
