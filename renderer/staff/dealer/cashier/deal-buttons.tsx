import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { say } from '../../../../main/contract/language';
import { Button } from '../../../controls/button';
import { DEALS, isAtStall } from './cashier-sale';
import type { Deal, Sale } from './cashier-sale';
import { offersTopUps } from './top-up';

interface DealButtonsProps {
  sale: Sale;
  hasStalls: boolean;
  /** A phone has no room for them. */
  withDetails?: boolean;
  onChange: (changes: Partial<Sale>) => void;
}

/** What a sale can be. A stall begins with its first sale, so until then one button offers that. */
export function DealButtons({ sale, hasStalls, withDetails, onChange }: DealButtonsProps): VNode {
  const isTopUp = sale.isTopUp && offersTopUps();
  const showsStalls = hasStalls || isAtStall(sale.deal);
  const deals = (Object.keys(DEALS) as Deal[]).filter((deal) => showsStalls || !isAtStall(deal));
  const choose = (deal: Deal): void => onChange({ deal, isAll: false, isTopUp: false });
  return (
    <>
      {offersTopUps() && (
        <Button
          class="top-up-deal"
          pressed={isTopUp}
          detail={withDetails ? t`They give real money` : undefined}
          onPress={() => onChange({ isTopUp: true })}
        >{t`Top-up`}</Button>
      )}
      {deals.map((deal) => (
        <Button
          key={deal}
          pressed={deal === sale.deal && !isTopUp}
          detail={withDetails ? say(DEALS[deal].detail) : undefined}
          onPress={() => choose(deal)}
        >
          {say(DEALS[deal].name)}
        </Button>
      ))}
      {!showsStalls && (
        <Button
          look="quiet"
          class="first-stall"
          onPress={() => choose('pay-stall')}
        >{t`Stall payments`}</Button>
      )}
    </>
  );
}
