// Taking a top-up, at the kiosk and on a dealer's device alike.
import { t } from '@lingui/core/macro';
import { Banknote, CreditCard } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { packageText } from '../../../../main/contract/charity-words';
import type { PaidBy, TopUp } from '../../../../main/contract/commands/charity';
import { giftText, moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { send, view } from '../../../link/booth';
import type { Sale } from './cashier-sale';
import './top-up.css';

export function offersTopUps(): boolean {
  const { state, settings } = view().fair;
  return settings.topUps.length > 0 && state !== 'closed' && state !== 'finalised';
}

export function topUpInWords(topUp: TopUp): string {
  const { name, paidBy } = topUp;
  const offer = packageText(topUp);
  return paidBy === 'cash' ? t`${name}: ${offer}, in cash` : t`${name}: ${offer}, by card`;
}

/** Gives the receipt, or null if it was refused. */
export async function sendTopUp({ customer, offer }: Sale, paidBy: PaidBy): Promise<string | null> {
  if (!customer || !offer) return null;
  const reply = await send('top-up', { ...offer, playerId: customer.playerId, paidBy });
  if (!reply) return null;
  const { name, balanceCents } = reply.result.player;
  const [gift, has] = [giftText(offer.giftCents), moneyText(balanceCents)];
  return t`${name} gave ${gift}, and now has ${has}.`;
}

export function Packages({
  sale,
  onChange,
}: {
  sale: Sale;
  onChange: (changes: Partial<Sale>) => void;
}): VNode {
  return (
    <div class="top-up-packages" role="group" aria-label={t`Top-ups`}>
      {view().fair.settings.topUps.map((offer) => (
        <Button
          key={offer.giftCents}
          pressed={offer.giftCents === sale.offer?.giftCents && offer.cents === sale.offer.cents}
          detail={t`for ${{ amount: moneyText(offer.cents) }} of Chance Money`}
          onPress={() => onChange({ offer })}
        >
          {giftText(offer.giftCents)}
        </Button>
      ))}
    </div>
  );
}

/** The cashier takes the money first, and then says how it came. That confirms the top-up. */
export function Payment({
  sale: { customer, offer },
  onPaid,
  children,
}: {
  sale: Sale;
  onPaid: (paidBy: PaidBy) => unknown;
  /** Goes before the two ways to pay. */
  children?: ComponentChildren;
}): VNode {
  const whyNot =
    (view().fair.state === 'preparing' && t`The fair has not opened yet.`) ||
    (!customer && t`Find the player first.`) ||
    (!offer && t`Choose a top-up.`);
  const [gift, name] = [giftText(offer?.giftCents ?? 0), customer?.name ?? ''];
  const common = { look: 'gold', disabled: whyNot, owner: customer?.playerId } as const;
  return (
    <>
      <p class="top-up-preview" role="status">
        {whyNot || t`Take ${gift} from ${name}, then say how it was paid.`}
      </p>
      <div class="row top-up-payment">
        {children}
        <Button {...common} onPress={() => onPaid('cash')}>
          <Banknote /> {t`Paid in cash`}
        </Button>
        <Button {...common} onPress={() => onPaid('card')}>
          <CreditCard /> {t`Paid by card`}
        </Button>
      </div>
    </>
  );
}
