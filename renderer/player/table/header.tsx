import { t } from '@lingui/core/macro';
import { ArrowLeftRight, CircleHelp, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../controls/button';
import { screenOf } from '../../games/list';
import { isAnimating, view } from '../../link/booth';
import { Header } from '../../shared/header';
import { openOverlay } from '../../shared/overlay';
import { LeadersDialog } from '../../shared/standings/leaders';
import { isAtRoom } from '../../table/room';
import { Lobby } from '../join/lobby';
import { RoomButton } from './room';
import { WaitingButton } from './waiting-button';

export function PlayersHeader({ children }: { children: ComponentChildren }): VNode {
  const { game, games, roundIsOpen } = view().table;
  const { HowToPlay } = screenOf(game);
  return (
    <Header>
      <WaitingButton />
      <RoomButton />
      {games.length > 1 && !isAtRoom() && (
        <Button
          look="quiet"
          disabled={isAnimating.value || (roundIsOpen && t`You can change games after this round.`)}
          onPress={() => openOverlay(<Lobby />)}
        >
          <ArrowLeftRight size={24} /> {t`Change game`}
        </Button>
      )}
      <Button look="quiet" onPress={() => openOverlay(<HowToPlay />)}>
        <CircleHelp size={24} /> {t`How to play`}
      </Button>
      <Button look="quiet" onPress={() => openOverlay(<LeadersDialog />)}>
        <Trophy size={24} /> {t`Leaders`}
      </Button>
      {children}
    </Header>
  );
}
