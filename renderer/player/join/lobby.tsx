import type { VNode } from 'preact';
import type { Game } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Picture } from '../../controls/picture';
import { send, view } from '../../link/booth';
import { paintCard } from '../../pieces/card-art';
import { paintWheelBowl, paintWheelHead } from '../../pieces/wheel-art';
import { closeOverlay } from '../../shared/overlay';

export function Lobby(): VNode {
  const { rules, seats } = view().table;
  const choose = (game: Game) => async (): Promise<void> => {
    if (await send('choose-game', { game })) closeOverlay();
  };
  return (
    <Dialog title="Choose a game" onClose={closeOverlay}>
      <div class="choices lobby">
        <Button detail="Beat the dealer to 21. Your choices count." onPress={choose('blackjack')}>
          <span class="emblem">
            <Picture class="first-card" paint={(scale) => paintCard('As', scale)} zoom={1.35} />
            <Picture class="second-card" paint={(scale) => paintCard('Kh', scale)} zoom={1.35} />
          </span>
          Blackjack
        </Button>
        <Button detail="Pick your numbers. It is all luck." onPress={choose('roulette')}>
          <span class="emblem">
            <Picture paint={paintWheelBowl} zoom={0.5} />
            <Picture paint={(scale) => paintWheelHead(rules.roulette.wheel, scale)} zoom={0.5} />
          </span>
          Roulette
        </Button>
      </div>
      <p class="muted">
        {seats.filter(Boolean).length > 1 ? 'Everyone at this screen moves together. ' : ''}
        You can change between rounds, and your money comes with you.
      </p>
    </Dialog>
  );
}
