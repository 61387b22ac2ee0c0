// A real table: seat the players and take their bets, then say what the cards or the wheel did.
import { t } from '@lingui/core/macro';
import { Ban, UserMinus, UserPlus, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { moneyText, sumOf } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { send, view } from '../../link/booth';
import { heldChip } from '../../pieces/tray';
import { repeatAll } from '../../staff/dealer/repeat-all';
import { ConfirmButton } from '../../staff/dealer/round-buttons';
import type { Sitter } from '../../table/controls-holder';
import { netInWords, netTone } from '../../table/net-words';
import type { DealerScreens } from '../game';
import { closeSheet, openSheet, Sheet } from '../parts/sheet';
import { whyNoPlay } from '../table/bet-dock';
import { Chips, placeChip } from '../table/chips';
import { Dock } from '../table/felt';
import { Finder } from './finder';

function SeatLine({
  index,
  seat,
  isChosen,
  onChoose,
}: Sitter & { isChosen: boolean; onChoose: () => void }): VNode {
  const cents = sumOf(seat.bets, (bet) => bet.cents);
  const netCents =
    view().table.real?.payouts.find((payout) => payout.seat === index)?.netCents ?? null;
  const name = seat.name;
  return (
    <li class="row" key={seat.playerId}>
      <Button class="seat-line" pressed={isChosen} onPress={onChoose}>
        <Name name={name} /> <small>{moneyText(seat.balanceCents)}</small>{' '}
        {cents > 0 ? (
          <b>{t`Bet ${{ amount: moneyText(cents) }}`}</b>
        ) : (
          netCents !== null && <b class={`tag ${netTone(netCents)}`}>{netInWords(netCents)}</b>
        )}
      </Button>
      <Button
        look="quiet"
        class="unseat"
        label={t`Unseat ${name}`}
        onPress={() => send('leave', { seat: index })}
      >
        <UserMinus />
      </Button>
    </li>
  );
}

function Bets({ Spots }: DealerScreens): VNode {
  const { seats } = view().table;
  const [chosenIndex, choose] = useState<number | null>(null);
  const [picked, hold] = useState<number>();
  const held = heldChip(picked);
  const sitters = seats.flatMap((seat, index) => (seat ? [{ index, seat }] : []));
  const chosen = sitters.find(({ index }) => index === chosenIndex);
  const cents = sumOf(
    sitters.flatMap(({ seat }) => seat.bets),
    (bet) => bet.cents,
  );
  const seatPlayer = async ({ playerId }: { playerId: number }): Promise<void> => {
    // The list is the order of dealing, so a newcomer goes last, or else into the first gap.
    const next = (sitters.at(-1)?.index ?? -1) + 1;
    const seat = next < seats.length ? next : seats.indexOf(null);
    const reply = await send('seat-player', { playerId, seat: seat < 0 ? undefined : seat });
    if (reply) choose(reply.result.seat);
  };
  const lineOf = (sitter: Sitter): VNode => (
    <SeatLine
      key={sitter.index}
      {...sitter}
      isChosen={sitter === chosen}
      onChoose={() => choose(Spots && sitter === chosen ? null : sitter.index)}
    />
  );
  const why = whyNoPlay();
  return (
    <>
      <main class="desk" aria-label={t`Bets`}>
        {Spots && chosen ? (
          <>
            <div class="row">
              <Button look="quiet" class="all-seats" onPress={() => choose(null)}>
                <Users /> {t`Seats`}
              </Button>
              <ul class="seats">{lineOf(chosen)}</ul>
            </div>
            <Spots {...chosen} onPlace={(spot) => placeChip(chosen.index, held, spot)} />
          </>
        ) : (
          <>
            <ul class="seats">{sitters.map(lineOf)}</ul>
            {sitters.length < seats.length && (
              <Button
                onPress={() => openSheet(<Finder title={t`Who sits down?`} onFound={seatPlayer} />)}
              >
                <UserPlus /> {t`Seat a player`}
              </Button>
            )}
          </>
        )}
      </main>
      <Dock>
        {chosen && !why ? (
          <Chips
            {...chosen}
            held={Spots && held}
            onChip={(chip) => (Spots ? hold(chip) : placeChip(chosen.index, chip))}
          />
        ) : (
          <p class="chips lead">{why ?? t`Tap a name to take their bet.`}</p>
        )}
        <div class="row go">
          <Button
            disabled={
              !seats.some((seat) => seat?.may.repeat && seat.bets.length === 0) &&
              t`There is no earlier bet left to repeat.`
            }
            onPress={repeatAll}
          >
            {t`All again`}
          </Button>
          <Button
            look="gold"
            disabled={cents === 0 && t`Tap a name, then chips, to take a bet.`}
            detail={moneyText(cents)}
            onPress={() => send('start-round', {})}
          >
            {t`Lock bets`}
          </Button>
        </div>
      </Dock>
    </>
  );
}

function CallOffSheet(): VNode {
  const cancel = async (reason: string): Promise<void> => {
    if (await send('cancel-round', { reason })) closeSheet();
  };
  return (
    <Sheet title={t`Call off the round and return every bet`}>
      <p>{t`Tap the reason.`}</p>
      {[t`Misdeal or no spin`, t`Locked too soon`, t`Wrong bet taken`].map((reason) => (
        <Button key={reason} look="danger" onPress={() => cancel(reason)}>
          {reason}
        </Button>
      ))}
    </Sheet>
  );
}

export function DealersTable({ screens }: { screens: DealerScreens }): VNode {
  const { roundIsOpen, real } = view().table;
  if (!roundIsOpen || !real) return <Bets {...screens} />;
  return (
    <>
      <main class="desk" aria-label={t`This round`}>
        <screens.Round />
      </main>
      <Dock class="short">
        <div class="row go">
          <Button look="quiet" onPress={() => openSheet(<CallOffSheet />)}>
            <Ban /> {t`Call off`}
          </Button>
          <ConfirmButton real={real} />
        </div>
      </Dock>
    </>
  );
}
