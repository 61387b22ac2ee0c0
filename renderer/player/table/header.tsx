import { ArrowLeftRight, CircleHelp, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../controls/button';
import { isAnimating, view } from '../../link/booth';
import { FairClock } from '../../shared/fair-clock';
import { openOverlay } from '../../shared/overlay';
import { LeadersDialog } from '../../shared/standings/leaders';
import { StaffButton } from '../../staff/staff-door';
import { Lobby } from '../join/lobby';
import { HowToPlay } from './how-to-play';
import { WaitingButton } from './waiting-button';

/** The strip above the table: the fair's name and clock, then the given buttons. */
export function Header({ children }: { children: ComponentChildren }): VNode {
  const { name, rehearsal } = view().fair;
  return (
    <header class="header">
      <h1 class="one-line">{name}</h1>
      {rehearsal && <span class="rehearsal">Rehearsal</span>}
      <FairClock />
      <nav class="row">{children}</nav>
    </header>
  );
}

export function PlayersHeader(): VNode {
  const { games, roundIsOpen } = view().table;
  return (
    <Header>
      <WaitingButton />
      {games.length > 1 && (
        <Button
          look="quiet"
          disabled={isAnimating.value || (roundIsOpen && 'You can change games after this round.')}
          onPress={() => openOverlay(<Lobby />)}
        >
          <ArrowLeftRight size={24} /> Change game
        </Button>
      )}
      <Button look="quiet" onPress={() => openOverlay(<HowToPlay />)}>
        <CircleHelp size={24} /> How to play
      </Button>
      <Button look="quiet" onPress={() => openOverlay(<LeadersDialog />)}>
        <Trophy size={24} /> Leaders
      </Button>
      <StaffButton />
    </Header>
  );
}
