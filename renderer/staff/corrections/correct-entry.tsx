import '../../shared/history/history.css';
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
        title={cents ? `${name}: ${moneyText(cents)} instead of ${was}` : `${name}: reverse ${was}`}
        action={cents ? 'Change' : 'Reverse'}
        presets={
          cents
            ? ['Wrong amount typed', 'Chips miscounted']
            : ['Wrong player', 'Wrong button or stall', 'Entered twice']
        }
        submit={(reasoned) => ask('correct-entry', { seq, cents, ...reasoned })}
        onClose={onClose}
      />
    );
  }
  const typedCents = centsTyped(typed);
  return (
    <Dialog title="What was the right amount?" onClose={onClose} class="amount-dialog">
      <p class="lead">
        {cashierEntryInWords(entry)} {standingInWords(entry)}
      </p>
      <AmountPad typed={typed} onChange={setTyped} />
      <div class="row">
        <Button
          look="danger"
          detail="It should not have been made"
          disabled={entry.cents === 0 && 'It is already reversed. Type an amount to bring it back.'}
          onPress={() => setCents(0)}
        >
          Reverse it
        </Button>
        <Button
          look="gold"
          detail={`It was ${moneyText(typedCents)}`}
          disabled={[0, entry.cents].includes(typedCents) && 'Type the right amount first.'}
          onPress={() => setCents(typedCents)}
        >
          Change the amount
        </Button>
      </div>
    </Dialog>
  );
}
