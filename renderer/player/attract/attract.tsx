// What an empty table shows the room: a round of each game, the leaders, and the way in.
import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import type { FairView } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { DesignButton } from '../../designer/kiosk-designer';
import { view } from '../../link/booth';
import { Cause, Logo, Sponsors } from '../../shared/charity/appeal';
import { FairClock } from '../../shared/fair-clock';
import { openOverlay } from '../../shared/overlay';
import { JoinCard, useJoinLink } from '../../shared/phones/join-card';
import { Leaders } from '../../shared/standings/leaders';
import { Join } from '../join/join';
import { useTicketScans } from '../join/ticket';
import { WaitingList } from '../join/waiting-list';
import { useShow } from './use-show';
import './attract.css';

function pitch({ state, settings }: FairView): string {
  if (state === 'preparing') return t`The fair opens soon. Until then, practise for free.`;
  if (state === 'closed') return t`The tables have closed. The prizes are next.`;
  if (state === 'finalised') return t`The fair is over. Thank you for playing!`;
  const amount = moneyText(settings.startingCents);
  const { prizeCount, raffleTicketCents } = settings;
  if (raffleTicketCents !== null) {
    const price = moneyText(raffleTicketCents);
    return t`Start with ${amount} of play money. Each ${price} at the end is a raffle ticket.`;
  }
  return plural(prizeCount, {
    1: `Start with ${amount} of play money. The largest balance wins.`,
    other: `Start with ${amount} of play money. The top # win prizes.`,
  });
}

export function Attract({ children }: { children: ComponentChildren }): VNode {
  const { fair, table } = view();
  const [next] = table.waiting;
  const { caption, slide } = useShow();
  useTicketScans();
  const link = useJoinLink();
  const isOver = fair.state === 'finalised';
  const join = (): void => openOverlay(next ? <WaitingList /> : <Join />);
  return (
    <main class="fill attract">
      <div class="billing">
        <div class="row">
          <Logo />
          <h1 class={fair.name.length > 18 ? 'long' : ''}>{fair.name}</h1>
        </div>
        <p class={`lead ${fair.settings.raffleTicketCents === null ? '' : 'long'}`}>
          {fair.rehearsal && <span class="rehearsal">{t`Rehearsal`}</span>}{' '}
          {next
            ? t`A seat is being kept for ${{ name: next.name }}, who is next in line.`
            : pitch(fair)}
        </p>
      </div>
      <p class="at show-caption" aria-hidden="true">
        {caption}
      </p>
      {slide && <div class="panel show-slide">{slide}</div>}
      {!isOver && (
        <Button look="bare" class="way-in" onPress={join}>
          <span class="button gold">
            {fair.state === 'preparing' ? t`Touch to practise` : t`Touch to play`}
          </span>
        </Button>
      )}
      <section class="panel standings">
        <h2>{isOver ? t`Winners` : t`Leaders`}</h2>
        <FairClock />
        <Leaders count={link ? 4 : 8} />
      </section>
      <Cause />
      <Sponsors />
      {link && <JoinCard link={link} />}
      <DesignButton />
      {children}
    </main>
  );
}
