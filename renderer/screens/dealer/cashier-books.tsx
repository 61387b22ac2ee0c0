import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CashierBooks } from '../../../main/contract/commands/dealer';
import { dollars, signedDollars, sumOf } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { TextEntry } from '../../controls/text-entry';

const MOST_STALLS_SHOWN = 6;

interface BooksProps {
  books: CashierBooks;
  onCashIn: (out: CashierBooks['chipsOut'][number]) => void;
}

export function Books({ books: { chipsOut, stalls }, onCashIn }: BooksProps): VNode {
  return (
    <div class="cashier-books">
      <section class="sheet" aria-label="Chips still out">
        <h3>Chips still out: {dollars(sumOf(chipsOut, (out) => out.cents))}</h3>
        <div class="scrolls">
          {chipsOut.map((out) => (
            <Button
              key={out.playerId}
              look="quiet"
              class="cashier-line"
              onPress={() => onCashIn(out)}
            >
              <bdi class="one-line">{out.name}</bdi> <b>{dollars(out.cents)}</b>
            </Button>
          ))}
          {chipsOut.length === 0 && <p class="muted">Nobody has chips to bring back.</p>}
        </div>
      </section>
      <section class="sheet" aria-label="Booths' takings">
        <h3>Booths' takings</h3>
        <div class="scrolls" tabIndex={stalls.length > 0 ? 0 : undefined}>
          {stalls.map(({ name, balanceCents }) => (
            <p key={name} class="cashier-line">
              <bdi class="one-line">{name}</bdi> <b>{signedDollars(balanceCents)}</b>
            </p>
          ))}
          {stalls.length === 0 && (
            <p class="muted">A booth appears here once it is paid or charged.</p>
          )}
        </div>
      </section>
    </div>
  );
}

interface StallPickerProps {
  stalls: CashierBooks['stalls'];
  onPick: (name: string) => void;
  onClose: () => void;
}

export function StallPicker({ stalls, onPick, onClose }: StallPickerProps): VNode {
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().toLowerCase();
  const matches = stalls.filter(({ name }) => name.toLowerCase().includes(wanted));
  const pick = (name: string): void => {
    if (name === '') return;
    onPick(name);
    onClose();
  };
  return (
    <Dialog title="Which booth?" onClose={onClose}>
      <TextEntry
        label="The booth's name"
        value={typed}
        onChange={setTyped}
        action="Use this name"
        onSubmit={() => pick(typed.trim())}
      >
        <div class="matches" role="group" aria-label="Known booths">
          {matches.slice(0, MOST_STALLS_SHOWN).map(({ name }) => (
            <Button key={name} look="gold" onPress={() => pick(name)}>
              <bdi class="one-line">{name}</bdi>
            </Button>
          ))}
          {matches.length === 0 && <p class="muted">A new name opens a new booth.</p>}
        </div>
      </TextEntry>
    </Dialog>
  );
}
