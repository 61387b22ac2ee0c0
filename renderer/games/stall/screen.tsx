// Every stall's game, as the player's screens know it. art/ draws the devices, for phones too.
import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { stallGameId } from '../../../main/contract/games/stall-design';
import { moneyText } from '../../../main/contract/money';
import type { GameId } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { ReplaySeats } from '../../shared/history/replay-seats';
import { closeOverlay } from '../../shared/overlay';
import { useOpenStalls } from '../../shared/open-stalls';
import type { GameScreen, ReplayProps } from '../game-screen';
import { facesForShow, playForShow } from './attract';
import { Devices } from './devices';
import { StallRulesText, stallStyle } from './parts';
import { Stakes } from './stakes';
import { StoryBets, StoryFaces } from './story';
import { StallTable, startingIn } from './table';
import { rulesShown, whyNoPlayAtStall } from './words';

function Offers({ onChoose }: { onChoose: (game: GameId) => unknown }): VNode | null {
  const stalls = useOpenStalls();
  if (stalls.length === 0) return null;
  return (
    <div class="stall-lobby scrolls" role="group" aria-label={t`Stalls`} tabIndex={0}>
      {stalls.map(({ stallId, name, colour, costCents, device, state }) => (
        <Button
          key={stallId}
          class="stall-tile"
          style={stallStyle(colour)}
          onPress={() => onChoose(stallGameId(stallId))}
        >
          <span class="stall-awning" />
          {device && (
            <Devices
              devices={[device]}
              colour={colour}
              faces={[facesForShow(device, 1)]}
              isForShow
              width={300}
              height={170}
            />
          )}
          <bdi class="one-line">{name}</bdi>{' '}
          <small>
            {state === 'bust' ? t`Gone bust` : t`${{ cost: moneyText(costCents) }} a play`}
          </small>
        </Button>
      ))}
    </div>
  );
}

function HowToPlay(): VNode | null {
  // The desk may have fixed this booth to another game behind the dialog.
  if (!view().table.stall) return null;
  const { name } = rulesShown();
  return (
    <Dialog title={t`How to play ${name}`} onClose={closeOverlay}>
      <div class="stall-how-to scrolls" role="group" aria-label={name} tabIndex={0}>
        <StallRulesText>{t`Tap a bet, then tap Ready. In company, bet from your own place.`}</StallRulesText>
      </div>
    </Dialog>
  );
}

function Replay({ story, playerId }: ReplayProps): VNode {
  return (
    <div class="replay-felt">
      <div class="replay-dealer">
        <StoryFaces story={story} width={900} height={220} />
      </div>
      <ReplaySeats seats={story.seats} playerId={playerId}>
        {(seat) => <StoryBets story={story} seat={seat} />}
      </ReplaySeats>
    </div>
  );
}

export const stallScreen: GameScreen = {
  name: msg`Stall game`,
  pitch: msg`Invented by a team at this fair.`,
  tableLabel: msg`stall`,
  hasSeatColours: true,
  Offers,
  Table: StallTable,
  Stakes,
  HowToPlay,
  Replay,
  firstStep: () => t`Stake on a bet first`,
  startsIn: startingIn,
  attract: playForShow,
  whyNoBets: whyNoPlayAtStall,
};
