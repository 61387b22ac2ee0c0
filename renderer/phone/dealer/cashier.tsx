import { t } from '@lingui/core/macro';
import { Search, Store } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { raisesMoney } from '../../../main/contract/charity';
import type { PaidBy } from '../../../main/contract/commands/charity';
import type { ServedPlayer } from '../../../main/contract/commands/dealer';
import { moneyText } from '../../../main/contract/money';
import { AmountPad } from '../../controls/amount-pad';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import {
  cashingIn,
  doubtAbout,
  isAtStall,
  NEW_SALE,
  previewInWords,
  whyNotConfirm,
} from '../../staff/dealer/cashier/cashier-sale';
import type { PricedSale, Sale } from '../../staff/dealer/cashier/cashier-sale';
import { DealButtons } from '../../staff/dealer/cashier/deal-buttons';
import { sendSale } from '../../staff/dealer/cashier/send-sale';
import { offersTopUps, Packages, Payment, sendTopUp } from '../../staff/dealer/cashier/top-up';
import { usePricedSale } from '../../staff/dealer/cashier/use-priced-sale';
import { Question } from '../parts/field';
import { closeSheet, openSheet, Sheet } from '../parts/sheet';
import { Dock } from '../table/felt';
import { Finder } from './finder';
import { OwnTopUps } from './own-top-ups';

function StallSheet({
  known,
  onPick,
}: {
  known: string[];
  onPick: (stall: string) => void;
}): VNode {
  const pick = (stall: string): null => {
    onPick(stall);
    closeSheet();
    return null;
  };
  return (
    <Sheet title={t`Which stall?`} isTall>
      {known.map((name) => (
        <Button key={name} look="gold" onPress={() => pick(name)}>
          <Name name={name} />
        </Button>
      ))}
      <Question
        label={t`Or name a new stall, with takings of its own`}
        action={t`Use this name`}
        onAnswer={pick}
      />
    </Sheet>
  );
}

interface ExtraProps {
  sale: PricedSale;
  stalls: string[];
  onChange: (changes: Partial<Sale>) => void;
}

/** The one more thing that a deal may need. */
function Extra({
  sale: { deal, stall, isAll, outCents },
  stalls,
  onChange,
}: ExtraProps): VNode | null {
  if (isAtStall(deal)) {
    const choose = (): void =>
      openSheet(<StallSheet known={stalls} onPick={(name) => onChange({ stall: name })} />);
    return (
      <Button look={stall ? 'plain' : 'gold'} onPress={choose}>
        <Store /> {stall ? <Name name={stall} /> : t`Choose the stall`}
      </Button>
    );
  }
  if (deal !== 'cash-in' || outCents === 0) return null;
  return (
    <Button pressed={isAll} onPress={() => onChange({ isAll: !isAll })}>
      {t`That is all they have`}
    </Button>
  );
}

export function Cashier(): VNode {
  const [entered, setEntered] = useState(NEW_SALE);
  const [receipt, setReceipt] = useState<string | null>(null);
  const [isDoubting, setDoubting] = useState(false);
  const { sale, books } = usePricedSale(entered);
  const { customer, cents } = sale;
  const change = (changes: Partial<Sale>): void => setEntered((old) => ({ ...old, ...changes }));
  const serve = (next: ServedPlayer): void => setEntered({ ...NEW_SALE, customer: next });
  const find = (): void => openSheet(<Finder title={t`Who is it?`} onFound={serve} />);

  if (!customer) {
    return (
      <>
        <main class="desk" aria-label={t`Cashier`}>
          <p class="receipt" role="status">
            {receipt ??
              (offersTopUps()
                ? t`Find a player for a top-up, chips or a stall.`
                : t`Find a player to sell them chips, cash them in, or pay a stall.`)}
          </p>
          {raisesMoney(view().fair.settings) && <OwnTopUps onUndone={setReceipt} />}
          {!!books?.chipsOut.length && <h2>{t`Chips still out`}</h2>}
          {books?.chipsOut.map((out) => (
            <Button key={out.playerId} class="seat-line" onPress={() => setEntered(cashingIn(out))}>
              <Name name={out.name} /> <b>{moneyText(out.cents)}</b>
            </Button>
          ))}
          <p>{t`What cannot be undone here, the organiser can correct at the kiosk.`}</p>
        </main>
        <Dock class="short">
          <Button look="gold" onPress={find}>
            <Search /> {t`Find a player`}
          </Button>
        </Dock>
      </>
    );
  }

  const { playerId, name } = customer;
  const whyNot = whyNotConfirm(sale);
  const doubt = doubtAbout(sale, name, view().fair.settings.startingCents);
  const complete = async (book: () => Promise<string | null>): Promise<void> => {
    // Emptied first: on a slow link, Cancel would seem to work, and another tap would book it twice.
    setReceipt(t`Working on it…`);
    setEntered(NEW_SALE);
    const words = await book();
    setReceipt(words);
    if (!words) setEntered((now) => (now === NEW_SALE ? entered : now));
  };
  const confirm = (): Promise<void> => complete(() => sendSale(sale, playerId));
  const topUp = (paidBy: PaidBy): Promise<void> => complete(() => sendTopUp(sale, paidBy));
  const isTopUp = sale.isTopUp && offersTopUps();
  const cancel = <Button look="quiet" onPress={() => setEntered(NEW_SALE)}>{t`Cancel`}</Button>;
  const amount = moneyText(cents);
  const stalls = books?.stalls.map((each) => each.name) ?? [];
  return (
    <>
      <main class="desk sale" aria-label={t`Cashier`}>
        <p class="customer">
          <Name name={name} /> <b>{moneyText(customer.balanceCents)}</b>
        </p>
        <div class="deals">
          <DealButtons sale={sale} hasStalls={stalls.length > 0} onChange={change} />
        </div>
        {isTopUp ? (
          <Packages sale={sale} onChange={change} />
        ) : (
          <>
            <Extra sale={sale} stalls={stalls} onChange={change} />
            <AmountPad typed={sale.typed} onChange={(typed) => change({ typed })} />
          </>
        )}
      </main>
      <Dock class="short">
        {isTopUp ? (
          <Payment sale={sale} onPaid={topUp}>
            {cancel}
          </Payment>
        ) : (
          <>
            <p role="status">{whyNot ?? previewInWords(sale, customer)}</p>
            <div class="row go">
              {cancel}
              <Button
                look="gold"
                disabled={whyNot}
                detail={amount}
                onPress={() => (doubt ? setDoubting(true) : confirm())}
              >
                {t`Confirm`}
              </Button>
            </div>
          </>
        )}
      </Dock>
      {isDoubting && (
        <Confirm
          title={t`Really pay ${amount}?`}
          action={t`Yes, pay ${amount}`}
          onConfirm={confirm}
          onClose={() => setDoubting(false)}
        >
          {doubt}
        </Confirm>
      )}
    </>
  );
}
