import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import type { PhoneBoard } from '../../../main/contract/commands/phones';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { placeInWords } from '../../table/standing-words';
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
  return useQuery('phone-board', { count }, { on, everyMs });
}

export function standingInWords(board: PhoneBoard): string {
  const { own, sealed, ceremony } = board;
  if (!own && ceremony?.places.every(({ winners }) => winners)) return t`Thank you for playing!`;
  return sealed ? t`The winners are about to be revealed!` : placeInWords(board);
}
