import { Search, Store } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Customer } from '../../../main/contract/commands/dealer';
import { dollars } from '../../../main/contract/money';
import { AmountPad, centsTyped, typedFor } from '../../controls/amount-pad';
import { Button } from '../../controls/button';
import { send, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { useQuery } from '../../link/use-query';
import { playSound } from '../../stage/sound';
import { Books, StallPicker } from './cashier-books';
import { PlayerFinder, TicketScans } from './player-finder';

const REFRESH_MS = 10_000;

const DEALS = {
  'buy-chips': { name: 'Buy chips', detail: 'You hand out chips', sign: -1 },
  'cash-in': { name: 'Cash in', detail: 'You take chips back', sign: 1 },
  'pay-stall': { name: 'Pay a booth', detail: 'From the player', sign: -1 },
  'charge-stall': { name: 'Charge a booth', detail: 'To the player', sign: 1 },
} as const;

type Deal = keyof typeof DEALS;

/** It points out an unusual sum, which may be a slip of the finger or a good night. */
function previewInWords(
  { name, balanceCents }: Customer,
  deal: Deal,
  cents: number,
  outCents: number,
): string {
  const afterCents = balanceCents + DEALS[deal].sign * cents;
  if (afterCents < 0) return `${name} has only ${dollars(balanceCents)}.`;
  const words = `${name} will have ${dollars(afterCents)}.`;
  const wonCents = deal === 'cash-in' ? cents - outCents : 0;
  return wonCents > 0 ? `${words} That is ${dollars(wonCents)} more than they had out.` : words;
}

export function Cashier(): VNode {
  const [found, setCustomer] = useState<Customer | null>(null);
  const [deal, setDeal] = useState<Deal>('buy-chips');
  const [stall, setStall] = useState('');
  const [typed, setTyped] = useState('');
  const [asking, setAsking] = useState<'player' | 'stall' | null>(null);
  const books = useQuery(
    'cashier',
    { playerId: found?.playerId },
    { on: view(), everyMs: REFRESH_MS },
  );
  const customer = books && books.customer?.playerId === found?.playerId ? books.customer : found;
  const cents = centsTyped(typed);
  const isAtStall = deal === 'pay-stall' || deal === 'charge-stall';
  const outCents = books?.chipsOut.find((out) => out.playerId === customer?.playerId)?.cents ?? 0;
  const stopAsking = (): void => setAsking(null);

  const confirm = async ({ playerId, name }: Customer): Promise<void> => {
    // Emptied first, so that the second half of a double tap finds nothing to send.
    setTyped('');
    const input = { playerId, cents };
    const reply = await (isAtStall ? send(deal, { ...input, stall }) : send(deal, input));
    if (!reply) return setTyped(typed);
    playSound('chips');
    notify(
      `Done: ${DEALS[deal].name.toLowerCase()}, ${dollars(cents)}. ${name} now has ${dollars(reply.result.balanceCents)}.`,
    );
  };

  let prompt = 'Find the player first.';
  if (customer && isAtStall && stall === '') prompt = 'Choose the booth.';
  else if (customer)
    prompt = cents > 0 ? previewInWords(customer, deal, cents, outCents) : 'Type the amount.';
  return (
    <main class="cashier sheets" aria-label="Cashier">
      <section class="sheet" aria-label="Player">
        <h2>1. Who</h2>
        <p class="cashier-customer">
          <bdi class="one-line">{customer?.name ?? 'Scan a ticket, or search'}</bdi>{' '}
          {customer && <strong>{dollars(customer.balanceCents)}</strong>}
        </p>
        <Button look={customer ? 'plain' : 'gold'} onPress={() => setAsking('player')}>
          <Search size={28} /> Find a player
        </Button>
        <h2>2. What</h2>
        <div class="cashier-deals">
          {(Object.keys(DEALS) as Deal[]).map((each) => (
            <Button
              key={each}
              pressed={each === deal}
              detail={DEALS[each].detail}
              onPress={() => setDeal(each)}
            >
              {DEALS[each].name}
            </Button>
          ))}
        </div>
        {isAtStall && (
          <Button look={stall ? 'plain' : 'gold'} onPress={() => setAsking('stall')}>
            <Store size={28} />{' '}
            <bdi class="one-line">{stall ? `Booth: ${stall}` : 'Choose the booth'}</bdi>
          </Button>
        )}
      </section>
      <section class="sheet" aria-label="Amount to move">
        <h2>3. How much</h2>
        <AmountPad typed={typed} onChange={setTyped} />
        <p class="cashier-preview" role="status">
          {prompt}
        </p>
        <Button
          look="gold"
          class="cashier-confirm"
          disabled={!customer || cents === 0 || (isAtStall && stall === '')}
          detail={`${DEALS[deal].name}: ${dollars(cents)}`}
          onPress={() => customer && confirm(customer)}
        >
          Confirm
        </Button>
      </section>
      <Books
        books={books ?? { customer: null, closedCents: 0, chipsOut: [], stalls: [] }}
        onCashIn={(out) => {
          setCustomer(out);
          setDeal('cash-in');
          setTyped(typedFor(out.cents));
        }}
      />
      <TicketScans onFound={setCustomer} onScan={() => setTyped('')} />
      {asking === 'player' && (
        <PlayerFinder title="Who is it?" onFound={setCustomer} onClose={stopAsking} />
      )}
      {asking === 'stall' && (
        <StallPicker stalls={books?.stalls ?? []} onPick={setStall} onClose={stopAsking} />
      )}
    </main>
  );
}
