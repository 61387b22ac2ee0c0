// Getting a seat: signing up, signing in, a ticket or practice. Each way ends in `enter`
// (arrival.tsx), which seats the player or puts them on the waiting list.
import { msg, t } from '@lingui/core/macro';
import { GraduationCap, Sparkles, Ticket, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { raisesMoney } from '../../../main/contract/charity';
import { say } from '../../../main/contract/language';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { closeOverlay } from '../../shared/overlay';
import { afterSitting, enter } from './arrival';
import { Joining } from './joining';
import { SignIn } from './sign-in';
import { SignUp } from './sign-up';
import { InvitedScans } from './ticket';
import { TicketEntry } from './ticket-entry';
import './join.css';

const WHY_ONLY_SOME = {
  preparing: msg`The fair has not opened yet, but you can practise.`,
  closed: msg`The fair has closed. Sign in to see how you did.`,
};

type Way = 'new' | 'back' | 'ticket';

export function Join({ seat }: { seat?: number }): VNode {
  return (
    <Joining>
      <WaysIn seat={seat} />
    </Joining>
  );
}

/** They lead to a seat or, at a full table, to a place on its waiting list. */
export function WaysIn({ seat }: { seat?: number }): VNode {
  const [way, setWay] = useState<Way | null>(null);
  const present = (code: string): Promise<string | null> => enter({ by: 'ticket', code }, { seat });
  // Closing a step goes back one, so that a wrong tap costs only that tap.
  const back = (): void => setWay(null);
  if (way === 'new') return <SignUp seat={seat} onClose={back} />;
  if (way === 'back') return <SignIn seat={seat} onClose={back} />;
  if (way === 'ticket') return <TicketEntry onCode={present} onClose={back} />;
  return <Choices seat={seat} onWay={setWay} />;
}

function Choices({ seat, onWay }: { seat?: number; onWay: (way: Way) => void }): VNode {
  const { fair, table } = view();
  const { state, settings } = fair;
  const isRunning = state === 'open' || state === 'paused';
  const practise = async (): Promise<void> => {
    if (await send('practise', { seat })) afterSitting(table);
  };
  const byTicket = settings.joining === 'tickets';
  const ticketButton = (
    <Button
      look={byTicket ? 'gold' : 'plain'}
      detail={t`Scan it, or type its code`}
      onPress={() => onWay('ticket')}
    >
      <Ticket size={72} /> {t`I have a ticket`}
    </Button>
  );
  return (
    <Dialog
      title={table.mayWait ? t`Join the waiting list` : t`Take a seat`}
      onClose={closeOverlay}
    >
      <div class="choices">
        {isRunning && !byTicket && (
          <Button
            look="gold"
            detail={t`Get ${{ amount: moneyText(settings.startingCents) }} of Chance Money`}
            onPress={() => onWay('new')}
          >
            <Sparkles size={72} /> {t`I'm new`}
          </Button>
        )}
        {state !== 'preparing' && (
          <>
            {byTicket && ticketButton}
            <Button detail={t`Sign in with your name and PIN`} onPress={() => onWay('back')}>
              <UserRound size={72} /> {t`I'm back`}
            </Button>
            {!byTicket && ticketButton}
          </>
        )}
        {settings.practice && !table.mayWait && (
          <Button detail={t`Unranked, with a coach`} onPress={practise}>
            <GraduationCap size={72} /> {t`Practise`}
          </Button>
        )}
      </div>
      <p class="muted">
        {state === 'preparing' || state === 'closed'
          ? say(WHY_ONLY_SOME[state])
          : raisesMoney(settings)
            ? t`Chance Money is play money, and cannot be cashed.`
            : t`Chance Money is play money. It costs nothing, and cannot be cashed.`}
      </p>
      <InvitedScans seat={seat} />
    </Dialog>
  );
}
