import './attract.css';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import type { FairView } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { view } from '../../link/booth';
import { FairClock } from '../../shared/fair-clock';
import { Join } from '../join/join';
import { useTicketScans } from '../join/ticket';
import { WaitingList } from '../join/waiting-list';
import { Leaders } from '../../shared/standings/leaders';
import { openOverlay } from '../../shared/overlay';
import { StaffButton } from '../../staff/staff-door';
import { useShow } from './use-show';

function pitch({ state, settings }: FairView): string {
  if (state === 'preparing') return 'The fair opens soon. Until then, practise for free.';
  if (state === 'closed') return 'The tables have closed. The prizes are next.';
  if (state === 'finalised') return 'The fair is over. Thank you for playing!';
  const winners =
    settings.prizeCount === 1
      ? 'The largest balance wins'
      : `The top ${settings.prizeCount} win prizes`;
  return `Start with ${moneyText(settings.startingCents)} of play money. ${winners}.`;
}

/** What an empty table shows the room: a hand, a spin, the leaders, and the way in. */
export function Attract(): VNode {
  const { fair, table } = view();
  const [next] = table.waiting;
  const { caption, slide } = useShow();
  useTicketScans();
  const isOver = fair.state === 'finalised';
  const join = (): void => openOverlay(next ? <WaitingList /> : <Join />);
  return (
    <main class="fill attract">
      <div class="billing">
        <h1 class={fair.name.length > 18 ? 'long' : ''}>{fair.name}</h1>
        <p class="lead">
          {fair.rehearsal && <span class="rehearsal">Rehearsal</span>}{' '}
          {next ? `A seat is being kept for ${next.name}, who is next in line.` : pitch(fair)}
        </p>
      </div>
      <p class="at show-caption" aria-hidden="true">
        {caption}
      </p>
      {slide && <div class="panel show-slide">{slide}</div>}
      {!isOver && (
        <Button look="bare" class="way-in" onPress={join}>
          <span class="button gold">
            {fair.state === 'preparing' ? 'Touch to practise' : 'Touch to play'}
          </span>
        </Button>
      )}
      <section class="panel standings">
        <h2>{isOver ? 'Winners' : 'Leaders'}</h2>
        <FairClock />
        <Leaders count={8} />
      </section>
      <StaffButton />
    </main>
  );
}
