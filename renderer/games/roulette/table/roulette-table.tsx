import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { colourOf } from '../../../../main/contract/games/roulette';
import type { Pocket } from '../../../../main/contract/games/roulette';
import { moneyText, sumOf } from '../../../../main/contract/money';
import type { SeatView, SpinView } from '../../../../main/contract/table';
import { Picture } from '../../../controls/picture';
import { isAnimating, performWith, view } from '../../../link/booth';
import { announcement } from '../../../link/notice';
import { paintSeatChip } from '../../../pieces/chip-art';
import { useScene } from '../../../stage/scene';
import { BettingClock } from '../../../table/betting-clock';
import { EmptySeat } from '../../../table/name-plate';
import type { SeatingProps } from '../../../table/name-plate';
import { netInWords, netTone } from '../../../table/net-words';
import { positionAt } from '../../../table/position';
import { bettor, hasPlaces, layoutBettor } from '../../../table/selection';
import { WHEEL_CENTRE } from '../layout-geometry';
import { useWheelsSpots } from '../use-spots';
import { colourInWords, pocketInWords, spinningIn } from '../words';
import { LayoutSurface } from './layout-surface';
import { plateOf } from './places';
import { RouletteScene } from './roulette-scene';
// First, so that the game's own styles override it.
import '../../../table/table.css';
import '../roulette.css';

function netCentsAt(spin: SpinView | null, seat: number): number | null {
  const bets = spin?.bets.filter((bet) => bet.seat === seat) ?? [];
  return bets.length > 0 ? sumOf(bets, (bet) => bet.netCents) : null;
}

function spinInWords(spin: SpinView, seats: readonly (SeatView | null)[]): string {
  const results = seats.flatMap((seat, index) => {
    const netCents = netCentsAt(spin, index);
    return seat && netCents !== null
      ? t`${{ name: seat.name }}: ${{ result: netInWords(netCents) }}.`
      : [];
  });
  return [`${pocketInWords(spin.pocket)}.`, ...results].join(' ');
}

function RecentPockets({ pockets }: { pockets: readonly Pocket[] }): VNode | null {
  if (pockets.length === 0) return null;
  return (
    <div class="recent">
      <span>{t`Recent`}</span>
      <ol aria-label={t`Recent numbers`}>
        {pockets.map((pocket, index) => (
          <li key={index} class={`pocket ${colourOf(pocket)}`} aria-label={pocketInWords(pocket)}>
            {pocket}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Seat({
  index,
  seat,
  landed,
  Plate,
}: Pick<SeatingProps, 'Plate'> & {
  index: number;
  seat: SeatView;
  landed: SpinView | null;
}): VNode {
  const at = plateOf(index);
  const betCents = sumOf(seat.bets, (bet) => bet.cents);
  const netCents = betCents === 0 || isAnimating.value ? netCentsAt(landed, index) : null;
  const tone = netCents === null ? '' : netTone(netCents);
  const words =
    netCents !== null
      ? netInWords(netCents)
      : !isAnimating.value && betCents > 0 && t`Bet ${{ amount: moneyText(betCents) }}`;
  const mustDrag =
    !layoutBettor.value && !isAnimating.value && (hasPlaces.value || bettor.value?.index === index);
  const badge = (
    <Picture class="seat-badge" paint={(scale) => paintSeatChip(index, scale)} zoom={0.46} />
  );
  return (
    <div role="group" aria-label={t`Seat ${{ number: index + 1 }}`}>
      <Plate index={index} seat={seat} at={at} badge={badge} />
      {(words || (mustDrag && seat.may.bet)) && (
        <p
          class={`at tag seat-tag ${words ? tone : 'small'}`}
          style={positionAt({ x: at.x + 124, y: at.y - 59 })}
        >
          {words || t`Drag a chip up`}
        </p>
      )}
    </div>
  );
}

/** The wheel, the layout and the seats. The controls below belong to whoever runs the table. */
export function RouletteTable({ onSit, Plate }: SeatingProps): VNode {
  const { table } = view();
  const { wheel } = table.rules.roulette;
  const spots = useWheelsSpots(wheel, JSON.stringify(table.rules.roulette));
  const scene = useScene(() => new RouletteScene(wheel), wheel);
  useLayoutEffect(() => scene.show(table, spots), [scene, table, spots]);
  useLayoutEffect(() => performWith((event) => scene.perform(event)), [scene]);

  const landed = scene.landed.value;
  const words = landed ? spinInWords(landed, table.seats) : '';
  useEffect(() => void (announcement.value = words), [words]);
  return (
    <>
      <RecentPockets pockets={table.recentPockets} />
      <BettingClock words={spinningIn} at={{ x: 545, y: 140 }} />
      {scene.isSpinning.value && <p class="at tag lit call">{t`No more bets`}</p>}
      {landed && (
        <p
          class={`at pocket winning ${colourOf(landed.pocket)}`}
          aria-label={t`Winning number`}
          role="status"
          style={positionAt(WHEEL_CENTRE)}
        >
          {landed.pocket} <small>{colourInWords(landed.pocket)}</small>
        </p>
      )}
      <LayoutSurface
        wheel={wheel}
        spots={spots}
        disabled={isAnimating.value || table.roundIsOpen}
      />
      {table.seats.map((seat, index) =>
        seat ? (
          <Seat key={index} index={index} seat={seat} landed={landed} Plate={Plate} />
        ) : (
          <EmptySeat key={index} index={index} at={plateOf(index)} shape="slot" onSit={onSit} />
        ),
      )}
    </>
  );
}
