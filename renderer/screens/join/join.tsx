import './join.css';
import { GraduationCap, Sparkles, Ticket, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dollars } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Dialog, PutAside } from '../../controls/dialog';
import { isAnimating, send, view } from '../../link/booth';
import { closeOverlay } from '../overlay';
import { afterSitting } from './arrival';
import { SignIn } from './sign-in';
import { SignUp } from './sign-up';
import { TicketEntry } from './ticket';

const WHY_ONLY_SOME = {
  preparing: 'The fair has not opened yet, but you can practise.',
  closed: 'The fair has closed. Sign in to see how you did.',
};

/** If a round starts while someone is signing up, they carry on after it. */
export function Join({ seat }: { seat?: number }): VNode {
  return (
    <PutAside value={view().table.roundIsOpen || isAnimating.value}>
      <WaysIn seat={seat} />
    </PutAside>
  );
}

function WaysIn({ seat }: { seat?: number }): VNode {
  const [way, setWay] = useState<'new' | 'back' | 'ticket' | null>(null);
  const { state, settings } = view().fair;
  if (way === 'new') return <SignUp seat={seat} />;
  if (way === 'back') return <SignIn seat={seat} />;
  if (way === 'ticket') return <TicketEntry seat={seat} />;

  const isRunning = state === 'open' || state === 'paused';
  const practise = async (): Promise<void> => {
    const reply = await send('practise', { seat });
    if (reply) afterSitting(reply.result.seat);
  };
  return (
    <Dialog title="Take a seat" onClose={closeOverlay}>
      <div class="choices">
        {isRunning && settings.joining === 'anyone' && (
          <Button
            look="gold"
            detail={`Get ${dollars(settings.startingCents)} of Chance Money`}
            onPress={() => setWay('new')}
          >
            <Sparkles size={72} /> I'm new
          </Button>
        )}
        {state !== 'preparing' && (
          <>
            <Button detail="Sign in with your name and PIN" onPress={() => setWay('back')}>
              <UserRound size={72} /> I'm back
            </Button>
            <Button detail="Scan it, or type its code" onPress={() => setWay('ticket')}>
              <Ticket size={72} /> I have a ticket
            </Button>
          </>
        )}
        {settings.practice && (
          <Button detail="Unranked, with a coach" onPress={practise}>
            <GraduationCap size={72} /> Practise
          </Button>
        )}
      </div>
      <p class="muted">
        {state === 'preparing' || state === 'closed'
          ? WHY_ONLY_SOME[state]
          : 'Chance Money is play money. It costs nothing, and cannot be cashed.'}
      </p>
    </Dialog>
  );
}
