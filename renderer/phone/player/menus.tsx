// The two lists that lead everywhere else. Anything new that a player can do is a `MenuItem` here.
import { t } from '@lingui/core/macro';
import { Coins, GraduationCap, KeyRound, LogOut, Store, Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { STALL_COLOURS, stallGameId } from '../../../main/contract/games/stall-design';
import { say } from '../../../main/contract/language';
import { moneyText } from '../../../main/contract/money';
import type { GameId } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { send, view } from '../../link/booth';
import { useOpenStalls } from '../../shared/open-stalls';
import { isOnPhones, phoneGameOf } from '../games';
import { phone } from '../link/session';
import { DesignItem } from '../parts/design-item';
import { MenuItem } from '../parts/menu-item';
import { closeSheet, openSheet, Sheet } from '../parts/sheet';
import { RoomMenuItem } from '../room/room';
import { hasSeat, ownSeat, whyNotNow } from '../table/own-seat';
import { SetPinSheet } from './set-pin';
import { isSoundOn, switchSound } from './sound';

export function isPractising(): boolean {
  return hasSeat() && ownSeat().seat.playerId === null;
}

async function sit(practice: boolean): Promise<void> {
  if (await send('phone-sit', { practice })) closeSheet();
}

export async function chooseGame(game: GameId): Promise<void> {
  if (!hasSeat() && !(await send('phone-sit', { practice: false }))) return;
  if (game === view().table.game || (await send('choose-game', { game }))) closeSheet();
}

function PracticeItem(): VNode | null {
  const disabled = whyNotNow();
  if (!isPractising()) {
    return view().fair.settings.practice ? (
      <MenuItem
        look="quiet"
        Icon={GraduationCap}
        detail={t`Unranked, with a coach`}
        disabled={disabled}
        onPress={() => sit(true)}
      >
        {t`Practise`}
      </MenuItem>
    ) : null;
  }
  const isPlayer = phone().status === 'player';
  const stop = (): Promise<unknown> =>
    isPlayer ? sit(false) : send('leave', { seat: ownSeat().index }).then(closeSheet);
  return (
    <MenuItem
      look="quiet"
      Icon={Coins}
      detail={isPlayer ? t`Back to your Chance Money` : t`Join the fair`}
      disabled={disabled}
      onPress={stop}
    >
      {t`Stop practising`}
    </MenuItem>
  );
}

export function GamesSheet(): VNode {
  const stalls = useOpenStalls();
  const { games, game: current } = view().table;
  return (
    <Sheet title={t`Games`}>
      <RoomMenuItem />
      {games.filter(isOnPhones).map((game) => {
        const { name, pitch, Icon } = phoneGameOf(game);
        return (
          <MenuItem
            key={game}
            Icon={Icon}
            detail={say(pitch)}
            pressed={game === current}
            disabled={game !== current && whyNotNow()}
            onPress={() => chooseGame(game)}
          >
            {say(name)}
          </MenuItem>
        );
      })}
      <PracticeItem />
      {stalls.length > 0 && <h3>{t`Stalls`}</h3>}
      {stalls.map(({ stallId, name, colour, costCents, state }) => (
        <MenuItem
          key={stallId}
          Icon={Store}
          style={{ borderLeft: `0.6rem solid ${STALL_COLOURS[colour]}` }}
          detail={state === 'bust' ? t`Gone bust` : t`${{ cost: moneyText(costCents) }} a play`}
          pressed={stallGameId(stallId) === current}
          disabled={whyNotNow()}
          onPress={() => chooseGame(stallGameId(stallId))}
        >
          <bdi>{name}</bdi>
        </MenuItem>
      ))}
    </Sheet>
  );
}

function SignOutSheet(): VNode {
  return (
    <Sheet title={t`Sign out?`}>
      <p class="lead">{t`Your money is kept. You will need your PIN or your ticket to get back to it.`}</p>
      {view().table.roundIsOpen && <p>{t`Your hand will stand as it is, and be settled.`}</p>}
      <Button look="danger" onPress={() => send('phone-sign-out', {})}>
        {t`Sign out`}
      </Button>
    </Sheet>
  );
}

export function MoreSheet(): VNode {
  const isOn = isSoundOn.value;
  const sitter = hasSeat() ? ownSeat() : null;
  return (
    <Sheet title={view().fair.name}>
      <MenuItem
        Icon={isOn ? Volume2 : VolumeX}
        detail={isOn ? t`On` : t`Off`}
        pressed={isOn}
        onPress={() => switchSound(!isOn)}
      >
        {t`Sound`}
      </MenuItem>
      {sitter?.seat.may.setPin && (
        <MenuItem
          Icon={KeyRound}
          detail={t`To sign in without your ticket`}
          onPress={() => openSheet(<SetPinSheet seat={sitter.index} />)}
        >
          {t`Set PIN`}
        </MenuItem>
      )}
      <PracticeItem />
      <DesignItem />
      {phone().status === 'player' && (
        <MenuItem look="quiet" Icon={LogOut} onPress={() => openSheet(<SignOutSheet />)}>
          {t`Sign out`}
        </MenuItem>
      )}
    </Sheet>
  );
}
