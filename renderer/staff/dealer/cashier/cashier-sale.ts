import { msg, t } from '@lingui/core/macro';
import type { TopUpPackage } from '../../../../main/contract/charity';
import type { ChipsOut, ServedPlayer } from '../../../../main/contract/commands/dealer';
import { moneyText } from '../../../../main/contract/money';
import { typedFor } from '../../../controls/amount-pad';

export const DEALS = {
  'buy-chips': { name: msg`Buy chips`, detail: msg`You hand out chips`, sign: -1 },
  'cash-in': { name: msg`Cash in`, detail: msg`You take chips back`, sign: 1 },
  'pay-stall': { name: msg`Player pays stall`, detail: msg`To play or buy`, sign: -1 },
  'charge-stall': { name: msg`Stall pays player`, detail: msg`A win or a refund`, sign: 1 },
} as const;

export type Deal = keyof typeof DEALS;

/** All that the cashier has entered for one player. It is cleared before the next. */
export interface Sale {
  customer: ServedPlayer | null;
  deal: Deal;
  stall: string;
  typed: string;
  /** "That is all they have" is on. */
  isAll: boolean;
  /** Where top-ups are on offer, this takes the place of the deal. */
  isTopUp: boolean;
  offer: TopUpPackage | null;
}

export const NEW_SALE: Sale = {
  customer: null,
  deal: 'buy-chips',
  stall: '',
  typed: '',
  isAll: false,
  isTopUp: true,
  offer: null,
};

/** Cashing in all of a player's chips, filled in for the cashier. */
export function cashingIn(out: ServedPlayer & ChipsOut): Sale {
  return {
    ...NEW_SALE,
    customer: out,
    deal: 'cash-in',
    isTopUp: false,
    typed: typedFor(out.cents),
  };
}

/** A sale with its figures: the amount typed, and the chips that the customer has out. */
export interface PricedSale extends Sale {
  cents: number;
  outCents: number;
}

export function isAtStall(deal: Deal): deal is 'pay-stall' | 'charge-stall' {
  return deal === 'pay-stall' || deal === 'charge-stall';
}

export function closesChips({ deal, isAll, cents, outCents }: PricedSale): boolean {
  return deal === 'cash-in' && isAll && cents < outCents;
}

export function whyNotConfirm(sale: PricedSale): string | null {
  const { customer, deal, stall, cents } = sale;
  if (!customer) return t`Find the player first.`;
  if (isAtStall(deal) && stall === '') return t`Choose the stall.`;
  if (cents === 0 && !closesChips(sale)) return t`Type the amount.`;
  if (customer.balanceCents + DEALS[deal].sign * cents >= 0) return null;
  return t`${customer.name} has only ${moneyText(customer.balanceCents)}.`;
}

export function previewInWords(sale: PricedSale, { name, balanceCents }: ServedPlayer): string {
  const { deal, cents, outCents } = sale;
  const balance = t`${name} will have ${moneyText(balanceCents + DEALS[deal].sign * cents)}.`;
  if (deal !== 'cash-in' || cents === outCents) return balance;
  const gap = moneyText(Math.abs(cents - outCents));
  const shortfall = closesChips(sale)
    ? t`The other ${gap} of chips is closed as lost.`
    : t`${gap} of chips stays out.`;
  return [balance, cents > outCents ? t`That is ${gap} more than they had out.` : shortfall].join(
    ' ',
  );
}

/** Why to ask twice: an unusual sum may be a good night, or a slip of the finger. */
export function doubtAbout(sale: PricedSale, name: string, startingCents: number): string | null {
  const { deal, cents, outCents } = sale;
  if (deal === 'charge-stall' && cents > startingCents) {
    return t`${moneyText(cents)} for ${name} is more than the starting money. Check the amount.`;
  }
  if (deal !== 'cash-in' || cents <= 2 * outCents) return null;
  return outCents === 0
    ? t`${name} has no chips out. Check that it is the right player, and count the chips again.`
    : t`${name} has only ${moneyText(outCents)} of chips out. Count the chips again.`;
}

export function receiptInWords(sale: PricedSale, { name, balanceCents }: ServedPlayer): string {
  const [amount, has] = [moneyText(sale.cents), moneyText(balanceCents)];
  if (closesChips(sale)) return t`${name} cashed in ${amount}, has no chips left, and has ${has}.`;
  return {
    'buy-chips': t`${name} bought ${amount} of chips, and now has ${has}.`,
    'cash-in': t`${name} cashed in ${amount}, and now has ${has}.`,
    'pay-stall': t`${name} paid ${sale.stall} ${amount}, and now has ${has}.`,
    'charge-stall': t`${sale.stall} paid ${name} ${amount}, who now has ${has}.`,
  }[sale.deal];
}
