import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { CashierBooks } from '../../../../main/contract/commands/dealer';
import { moneyText, signedMoneyText, sumOf } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Name } from '../../../controls/name';

interface BooksProps extends Pick<CashierBooks, 'chipsOut' | 'stalls'> {
  onCashIn: (out: CashierBooks['chipsOut'][number]) => void;
  /** Shown below the lists. */
  children: ComponentChildren;
}

export function Books({ chipsOut, stalls, onCashIn, children }: BooksProps): VNode {
  return (
    <div class="cashier-books">
      <section class="sheet" aria-label={t`Chips still out`}>
        <h3>{t`Chips still out: ${moneyText(sumOf(chipsOut, (out) => out.cents))}`}</h3>
        <div class="scrolls">
          {chipsOut.map((out, place) => (
            <Button
              key={out.playerId}
              look="quiet"
              class="cashier-line"
              owner={place}
              onPress={() => onCashIn(out)}
            >
              <Name name={out.name} /> <b>{moneyText(out.cents)}</b>
            </Button>
          ))}
          {chipsOut.length === 0 && <p class="muted">{t`Nobody has chips to bring back.`}</p>}
        </div>
      </section>
      {stalls.length > 0 && (
        <section class="sheet cashier-takings" aria-label={t`Stalls' takings`}>
          <h3>{t`Stalls' takings`}</h3>
          <div class="scrolls" tabIndex={0}>
            {stalls.map(({ name, balanceCents }) => (
              <p key={name} class="cashier-line">
                <Name name={name} /> <b>{signedMoneyText(balanceCents)}</b>
              </p>
            ))}
          </div>
        </section>
      )}
      {children}
    </div>
  );
}
