// What the treasurer is given, as a sheet to sign or as a workbook.
import { t } from '@lingui/core/macro';
import type { Raffle, Takings, TopUp } from '../../contract/commands/charity';
import { sumOf } from '../../contract/money';
import type { Branding } from '../../contract/pictures';
import type { Results } from '../../contract/results';

export interface TreasurersReport {
  fair: Results['fair'];
  branding: Branding;
  /** Oldest first, with those that were undone. */
  topUps: TopUp[];
  rafflePrizes: string[];
  draws: Raffle['draws'];
}

export function takingsOf(topUps: TopUp[]): Takings {
  const standing = topUps.filter(({ undone }) => !undone);
  const paid = (way: TopUp['paidBy']): number =>
    sumOf(standing, ({ paidBy, giftCents }) => (paidBy === way ? giftCents : 0));
  return { count: standing.length, cashCents: paid('cash'), cardCents: paid('card') };
}

/** Whose cash box it went into. */
export function tillOf({ device }: TopUp): string {
  return device ?? t`Kiosk or booth`;
}
