// A stall with real props, on its keeper's device: a player, then a bet, then the prize that they won.
import { t } from '@lingui/core/macro';
import { Ban, Ticket } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { KeeperDesk, KeepersPlay } from '../../../main/contract/commands/stalls';
import { prizeWords } from '../../../main/contract/games/stall-words';
import { moneyText } from '../../../main/contract/money';
import type { PlayerMatch } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { send } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { scannedTicket } from '../join/scanned';
import { useViewAfter } from '../link/use-view-after';
import { Field } from '../parts/field';
import { Dock } from '../table/felt';
import { StakeStepper } from '../table/stake-stepper';

type Customer = PlayerMatch & { ticket?: string };

async function holderOf(ticket: string): Promise<Customer | null> {
  const reply = await send('keeper-ticket', { code: ticket });
  return reply && { ...reply.result, ticket };
}

function WhoIsPlaying({ onFound }: { onFound: (customer: Customer | null) => void }): VNode {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const found = useQuery('keeper-find', { name }) ?? [];
  const tryTicket = (): Promise<void> => holderOf(name).then(onFound);
  return (
    <>
      <h2>{t`Who is playing?`}</h2>
      <Field
        label={t`A ticket's code, or the name of someone with a phone`}
        value={typed}
        onChange={setTyped}
        onEnter={tryTicket}
      />
      {found.map((player) => (
        <Button
          key={player.playerId}
          look="gold"
          detail={t`Ask on their phone`}
          onPress={() => onFound(player)}
        >
          <Name name={player.name} />
        </Button>
      ))}
      <Button look="quiet" disabled={name === '' && t`Type something first.`} onPress={tryTicket}>
        <Ticket /> {t`It is a ticket`}
      </Button>
    </>
  );
}

function WhichBet({
  desk,
  customer,
  onDone,
}: {
  desk: KeeperDesk;
  customer: Customer;
  onDone: () => void;
}): VNode {
  const { costCents, bets } = desk.rules;
  const [cents, setCents] = useState(costCents);
  const { ticket, playerId, name } = customer;
  const amount = moneyText(cents);
  const serve = async (bet: number): Promise<void> => {
    const who = ticket === undefined ? { playerId } : { ticket };
    if (await send('keeper-serve', { ...who, spot: String(bet), cents })) onDone();
  };
  return (
    <>
      <h2>{t`Which bet, for ${name}?`}</h2>
      <StakeStepper
        cents={cents}
        costCents={costCents}
        maxCents={desk.maxStakeCents}
        onChange={setCents}
      />
      {bets.map((bet, place) => (
        <Button
          key={bet.name}
          look="gold"
          detail={ticket === undefined ? t`Ask for ${amount}` : t`Take ${amount}`}
          onPress={() => serve(place)}
        >
          {bet.name}
        </Button>
      ))}
      <Button look="quiet" onPress={onDone}>{t`Cancel`}</Button>
    </>
  );
}

function WhichPrize({
  play,
  onPaid,
}: {
  play: KeepersPlay;
  onPaid: (receipt: string) => void;
}): VNode {
  const { playId, name, rules, spot, cents } = play;
  const [chosen, setChosen] = useState<number | null>();
  // On a slow link, another prize or Call off would seem to work after Confirm.
  const [isSending, setSending] = useState(false);
  const stake = moneyText(cents);
  const prizes = rules.bets[Number(spot)]?.prizes ?? [];
  const worth = (prizeCents: number): string => moneyText((prizeCents * cents) / rules.costCents);
  const wonCents = prizes[chosen ?? -1]?.prizeCents ?? 0;
  const settle = async (): Promise<void> => {
    if (chosen === undefined) return;
    setSending(true);
    const reply = await send('keeper-settle', { playId, prize: chosen });
    setSending(false);
    if (!reply) return;
    const prize = moneyText(reply.result.paidCents);
    onPaid(
      chosen === null
        ? t`${name} paid ${stake}, and won nothing.`
        : t`${name} paid ${stake}, and won ${prize}.`,
    );
  };
  if (isSending) {
    return (
      <main class="desk" aria-label={t`Your stall`}>
        <p class="receipt" role="status">{t`Working on it…`}</p>
      </main>
    );
  }
  return (
    <>
      <main class="desk" aria-label={t`Your stall`}>
        <h2>{t`What did ${name} win?`}</h2>
        {prizes.map((prize, place) => (
          <Button
            key={place}
            look="quiet"
            pressed={chosen === place}
            detail={prizeWords(prize.when, rules.devices) || undefined}
            onPress={() => setChosen(place)}
          >
            {prize.name} · {worth(prize.prizeCents)}
          </Button>
        ))}
        <Button
          look="quiet"
          pressed={chosen === null}
          onPress={() => setChosen(null)}
        >{t`No prize`}</Button>
      </main>
      <Dock class="short">
        <div class="row go">
          <Button look="quiet" onPress={() => send('keeper-cancel', {})}>
            <Ban /> {t`Call off`}
          </Button>
          <Button
            look="gold"
            disabled={chosen === undefined && t`Tap what they won first.`}
            detail={
              chosen === undefined
                ? t`Nothing is paid yet`
                : t`Pay ${worth(wonCents)} · take ${moneyText(cents)}`
            }
            onPress={settle}
          >{t`Confirm`}</Button>
        </div>
      </Dock>
    </>
  );
}

function waitingWords({ answer, name }: KeepersPlay): string {
  if (answer === 'asked') return t`Waiting for ${name} to say yes on their phone.`;
  return answer === 'declined'
    ? t`${name} said no.`
    : t`The play for ${name} waited too long. Nothing was paid.`;
}

export function Keeper({ desk }: { desk: KeeperDesk }): VNode {
  const { play, state } = desk;
  const [customer, setCustomer] = useState<Customer | null>(null);
  const [receipt, setReceipt] = useState<string | null>(null);
  const begin = (found: Customer | null): void => {
    setCustomer(found);
    if (found) setReceipt(null);
  };
  useViewAfter(play?.remainingMs);
  const ticket = scannedTicket.value;
  useEffect(() => {
    if (ticket === null) return;
    scannedTicket.value = null;
    void holderOf(ticket).then(begin);
  }, [ticket]);
  if (play?.answer === 'agreed')
    return <WhichPrize key={play.playId} play={play} onPaid={setReceipt} />;
  const isWaiting = play?.answer === 'asked';
  const notice = play ? waitingWords(play) : receipt;
  return (
    <main class="desk" aria-label={t`Your stall`}>
      {notice && (
        <p class="receipt" role="status">
          {notice}
        </p>
      )}
      {play ? (
        <Button look={isWaiting ? 'quiet' : 'gold'} onPress={() => send('keeper-cancel', {})}>
          {isWaiting ? t`Call this play off` : t`Next player`}
        </Button>
      ) : state !== 'open' ? (
        <p class="lead">
          {state === 'bust' ? t`This stall has gone bust.` : t`This stall is closed.`}
        </p>
      ) : customer ? (
        <WhichBet desk={desk} customer={customer} onDone={() => setCustomer(null)} />
      ) : (
        <WhoIsPlaying onFound={begin} />
      )}
    </main>
  );
}
