import '../../shared/history/history.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CashierEntry } from '../../../main/contract/history';
import { moneyText } from '../../../main/contract/money';
import { AmountPad, centsTyped } from '../../controls/amount-pad';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { ask } from '../../link/booth';
import { ReasonDialog } from './reason-dialog';
import { cashierEntryInWords, standingInWords } from '../../shared/history/words';

interface CorrectEntryProps {
  entry: CashierEntry;
  onClose: () => void;
}

/** The cashier says what the amount really was, or that the entry should never have been made. */
export function CorrectEntry({ entry, onClose }: CorrectEntryProps): VNode {
  const [typed, setTyped] = useState('');
  const [cents, setCents] = useState<number | null>(null);
  const { seq, name } = entry;
  const was = moneyText(entry.cents);
  if (cents !== null) {
    return (
      <ReasonDialog
        title={
          cents ? t`${name}: ${moneyText(cents)} instead of ${was}` : t`${name}: reverse ${was}`
        }
        action={cents ? t`Change` : t`Reverse`}
        presets={
          cents
            ? [t`Wrong amount typed`, t`Chips miscounted`]
            : [t`Wrong player`, t`Wrong button or stall`, t`Entered twice`]
        }
        submit={(reasoned) => ask('correct-entry', { seq, cents, ...reasoned })}
        onClose={onClose}
      />
    );
  }
  const typedCents = centsTyped(typed);
  return (
    <Dialog title={t`What was the right amount?`} onClose={onClose} class="amount-dialog">
      <p class="lead">
        {cashierEntryInWords(entry)} {standingInWords(entry)}
      </p>
      <AmountPad typed={typed} onChange={setTyped} />
      <div class="row">
        <Button
          look="danger"
          detail={t`It should not have been made`}
          disabled={
            entry.cents === 0 && t`It is already reversed. Type an amount to bring it back.`
          }
          onPress={() => setCents(0)}
        >{t`Reverse it`}</Button>
        <Button
          look="gold"
          detail={t`It was ${moneyText(typedCents)}`}
          disabled={[0, entry.cents].includes(typedCents) && t`Type the right amount first.`}
          onPress={() => setCents(typedCents)}
        >{t`Change the amount`}</Button>
      </div>
    </Dialog>
  );
}
