// The cashier's page: who, what and how much, for chips and for stalls.
// What a sale means, and its words, are in cashier-sale.ts.
import { t } from '@lingui/core/macro';
import { ListRestart, Search, Store } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { raisesMoney } from '../../../../main/contract/charity';
import type { ServedPlayer } from '../../../../main/contract/commands/dealer';
import { say } from '../../../../main/contract/language';
import { moneyText } from '../../../../main/contract/money';
import { AmountPad } from '../../../controls/amount-pad';
import { Button } from '../../../controls/button';
import { Confirm } from '../../../controls/dialog';
import { Name } from '../../../controls/name';
import { send, view } from '../../../link/booth';
import { playSound } from '../../../stage/sound';
import { PlayerFinder, TicketScans } from '../player-finder';
import { Books } from './cashier-books';
import {
  cashingIn,
  DEALS,
  doubtAbout,
  isAtStall,
  NEW_SALE,
  previewInWords,
  whyNotConfirm,
} from './cashier-sale';
import type { PricedSale, Sale } from './cashier-sale';
import { DealButtons } from './deal-buttons';
import { LatestEntries } from './latest-entries';
import { sendSale } from './send-sale';
import { StallPicker } from './stall-picker';
import { offersTopUps, Packages, Payment, sendTopUp } from './top-up';
import { TopUpList } from './top-up-list';
import { usePricedSale } from './use-priced-sale';

interface DealExtraProps {
  sale: PricedSale;
  closedCents: number;
  onChange: (changes: Partial<Sale>) => void;
  onChooseStall: () => void;
}

/** The extra button of some deals: which stall, or what became of chips that were not brought back. */
function DealExtra({ sale, closedCents, onChange, onChooseStall }: DealExtraProps): VNode | null {
  const { customer, deal, stall, isAll, outCents } = sale;
  if (isAtStall(deal)) {
    return (
      <Button look={stall ? 'plain' : 'gold'} onPress={onChooseStall}>
        <Store size={28} /> {stall ? <Name name={stall} /> : t`Choose the stall`}
      </Button>
    );
  }
  if (deal !== 'cash-in') return null;
  if (customer && closedCents > 0) {
    return (
      <Button
        detail={t`${moneyText(closedCents)} was closed as lost`}
        onPress={() => send('reopen-chips', { playerId: customer.playerId })}
      >{t`Reopen their chips`}</Button>
    );
  }
  return (
    <Button
      pressed={isAll}
      disabled={outCents === 0 && t`This is for a player who has chips out.`}
      detail={t`The rest of their chips were lost`}
      onPress={() => onChange({ isAll: !isAll })}
    >{t`That is all they have`}</Button>
  );
}

export function Cashier(): VNode {
  const [entered, setSale] = useState(NEW_SALE);
  const [receipt, setReceipt] = useState<string | null>(null);
  const [asking, setAsking] = useState<'player' | 'stall' | 'twice' | 'entries' | null>(null);
  const { sale, books, closedCents } = usePricedSale(entered);
  const stalls = books?.stalls ?? [];
  const { customer, deal, cents } = sale;
  const isTopUp = sale.isTopUp && offersTopUps();
  const whyNot = whyNotConfirm(sale);
  const doubt = customer && doubtAbout(sale, customer.name, view().fair.settings.startingCents);

  const stopAsking = (): void => setAsking(null);
  const change = (changes: Partial<Sale>): void => setSale((old) => ({ ...old, ...changes }));
  const serve = (next: ServedPlayer): void => {
    setReceipt(null);
    setAsking(null);
    // What was entered before anyone was found is meant for the first who is.
    setSale((old) => {
      const isTheirs = !old.customer || old.customer.playerId === next.playerId;
      return { ...(isTheirs ? old : NEW_SALE), customer: next };
    });
  };
  /** `sell` gives the receipt, or null if it was refused. */
  const complete = async (sell: () => Promise<string | null>): Promise<void> => {
    // Emptied first, so that nothing is left to send twice, or to send for the next customer.
    setSale(NEW_SALE);
    const words = await sell();
    if (!words) return setSale((now) => (now === NEW_SALE ? entered : now));
    playSound('chips');
    setReceipt(words);
  };
  const confirm = (): Promise<void> =>
    complete(async () => customer && sendSale(sale, customer.playerId));

  return (
    <main class="cashier sheets" aria-label={t`Cashier`}>
      <section class="sheet" aria-label={t`Player`}>
        <h2>{t`1. Who`}</h2>
        <p class="cashier-customer" role="status">
          {customer ? (
            <>
              <Name name={customer.name} /> <strong>{moneyText(customer.balanceCents)}</strong>
            </>
          ) : (
            <>
              {receipt && <small>{receipt}</small>}{' '}
              {receipt ? t`Who is next?` : t`Scan a ticket, or search`}
            </>
          )}
        </p>
        <Button look={customer ? 'plain' : 'gold'} onPress={() => setAsking('player')}>
          <Search size={28} /> {t`Find a player`}
        </Button>
        <h2>{t`2. What`}</h2>
        <div class="cashier-deals">
          <DealButtons sale={sale} hasStalls={stalls.length > 0} withDetails onChange={change} />
        </div>
        {!isTopUp && (
          <DealExtra
            sale={sale}
            closedCents={closedCents}
            onChange={change}
            onChooseStall={() => setAsking('stall')}
          />
        )}
      </section>
      <section class="sheet" aria-label={t`Amount to move`}>
        <h2>{t`3. How much`}</h2>
        {isTopUp ? (
          <>
            <Packages sale={sale} onChange={change} />
            <Payment sale={sale} onPaid={(paidBy) => complete(() => sendTopUp(sale, paidBy))} />
          </>
        ) : (
          <>
            <AmountPad typed={sale.typed} onChange={(typed) => change({ typed })} />
            <p class="cashier-preview" role="status">
              {whyNot ?? (customer && previewInWords(sale, customer))}
            </p>
            <Button
              look="gold"
              class="cashier-confirm"
              disabled={whyNot}
              owner={customer?.playerId}
              detail={t`${say(DEALS[deal].name)}: ${moneyText(cents)}`}
              onPress={() => (doubt ? setAsking('twice') : confirm())}
            >{t`Confirm`}</Button>
          </>
        )}
      </section>
      <Books
        chipsOut={books?.chipsOut ?? []}
        stalls={stalls}
        onCashIn={(out) => {
          setReceipt(null);
          setSale(cashingIn(out));
        }}
      >
        {raisesMoney(view().fair.settings) && (
          <TopUpList customer={customer} onOpen={() => setReceipt(null)} />
        )}
        <Button onPress={() => setAsking('entries')}>
          <ListRestart size={28} /> {t`Reverse or change an entry`}
        </Button>
      </Books>
      <TicketScans onFound={serve} onScan={() => change({ typed: '' })} />
      {asking === 'player' && (
        <PlayerFinder title={t`Who is it?`} onFound={serve} onClose={stopAsking} />
      )}
      {asking === 'stall' && (
        <StallPicker stalls={stalls} onPick={(stall) => change({ stall })} onClose={stopAsking} />
      )}
      {asking === 'twice' && doubt && (
        <Confirm
          title={t`Really pay ${moneyText(cents)}?`}
          action={t`Yes, pay ${moneyText(cents)}`}
          onConfirm={confirm}
          onClose={stopAsking}
        >
          {doubt}
        </Confirm>
      )}
      {asking === 'entries' && (
        <LatestEntries
          onClose={() => {
            setReceipt(null);
            stopAsking();
          }}
        />
      )}
    </main>
  );
}
