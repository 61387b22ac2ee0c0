// A charity night in words, for screens and sheets alike.
import { plural, t } from '@lingui/core/macro';
import { raffleTickets } from './charity';
import type { TopUpPackage } from './charity';
import type { PaidBy, Takings } from './commands/charity';
import type { RulesSection } from './games/rules-text';
import { giftText, moneyText } from './money';
import { listText } from './sentence';
import type { Settings } from './settings';

export function rafflePrizeName(names: string[], prize: number): string {
  return names[prize - 1] || t`Raffle prize ${prize}`;
}

export function paidByText(paidBy: PaidBy): string {
  return paidBy === 'cash'
    ? t({ message: 'Cash', context: 'a way to pay' })
    : t({ message: 'Card', context: 'a way to pay' });
}

export function packageText({ giftCents, cents }: TopUpPackage): string {
  const [gift, amount] = [giftText(giftCents), moneyText(cents)];
  return t`${gift} for ${amount} of Chance Money`;
}

export function takingsText({ count, cashCents, cardCents }: Takings): string {
  const [cash, card] = [giftText(cashCents), giftText(cardCents)];
  return plural(count, {
    one: `# top-up: ${cash} in cash and ${card} by card`,
    other: `# top-ups: ${cash} in cash and ${card} by card`,
  });
}

/** What a balance is worth in the raffle. Null if there is none. */
export function raffleTicketsText(cents: number, { raffleTicketCents }: Settings): string | null {
  if (raffleTicketCents === null) return null;
  const count = raffleTickets(cents, raffleTicketCents);
  return plural(count, { one: '# raffle ticket', other: '# raffle tickets' });
}

export function raffleRule(ticketCents: number): string {
  const amount = moneyText(ticketCents);
  return t`Everybody who plays gets a raffle ticket, and one more for each ${amount} that they finish with.`;
}

/** The house rules' sections on top-ups and the raffle, for a fair that has them. */
export function charityRules(settings: Settings): RulesSection[] {
  const { topUps, rankTopUps, raffleTicketCents, rafflePrizes } = settings;
  const sections: RulesSection[] = [];
  if (topUps.length > 0) {
    const offers = topUps.map(({ giftCents, cents }) => {
      const [gift, amount] = [giftText(giftCents), moneyText(cents)];
      return t`Give ${gift} at the cashier, and get ${amount} of Chance Money.`;
    });
    const ranking = rankTopUps
      ? t`Top-ups count in the ranking.`
      : t`Top-ups are left out of the ranking.`;
    sections.push({ title: t`Top-ups`, points: [...offers, ranking] });
  }
  if (raffleTicketCents !== null) {
    const prizes = listText(rafflePrizes.filter(Boolean));
    const points = [
      raffleRule(raffleTicketCents),
      t`Nobody wins more than one raffle prize.`,
      prizes && t`To be won: ${prizes}.`,
    ];
    sections.push({ title: t`Raffle`, points: points.filter(Boolean) });
  }
  return sections;
}
