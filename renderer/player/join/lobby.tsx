import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { say } from '../../../main/contract/language';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { allScreens, screenOf } from '../../games/list';
import { send, view } from '../../link/booth';
import { closeOverlay } from '../../shared/overlay';
import { RoomButton } from '../table/room';

export function Lobby(): VNode {
  const { games, seats } = view().table;
  const choose = (game: (typeof games)[number]) => async (): Promise<void> => {
    if (await send('choose-game', { game })) closeOverlay();
  };
  return (
    <Dialog title={t`Choose a game`} onClose={closeOverlay}>
      <div class="choices lobby">
        {games.map((game) => {
          const { name, pitch, Emblem } = screenOf(game);
          return (
            <Button key={game} detail={say(pitch)} onPress={choose(game)}>
              <span class="emblem">{Emblem && <Emblem />}</span>
              {say(name)}
            </Button>
          );
        })}
      </div>
      {allScreens().map(
        ({ Offers }, index) => Offers && <Offers key={index} onChoose={(game) => choose(game)()} />,
      )}
      <RoomButton words={t`Join the room's table`} />
      <p class="muted">
        {seats.filter(Boolean).length > 1 && t`Everyone at this screen moves together.`}{' '}
        {t`You can change between rounds, and your money comes with you.`}
      </p>
    </Dialog>
  );
}
