import { t } from '@lingui/core/macro';
import { signedMoneyText } from '../../main/contract/money';

/** What a whole round came to for one seat. */
export function netInWords(netCents: number): string {
  const net = signedMoneyText(netCents);
  return netCents > 0
    ? t`Win ${net}`
    : netCents < 0
      ? t`Lose ${net}`
      : t({ message: 'Even', context: 'neither won nor lost' });
}

/** The class of the tag that shows it. */
export function netTone(netCents: number): string {
  return netCents > 0 ? 'win' : netCents < 0 ? 'lose' : 'push';
}
