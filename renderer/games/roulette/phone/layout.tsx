import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { colourOf } from '../../../../main/contract/games/roulette';
import type { Pocket, Spot } from '../../../../main/contract/games/roulette';
import { spotName } from '../../../../main/contract/games/rules-text';
import { moneyText, signedMoneyText } from '../../../../main/contract/money';
import type { Bet } from '../../../../main/contract/table';
import { Button } from '../../../controls/button';
import { Picture } from '../../../controls/picture';
import { isMeant } from '../../../controls/second-tap';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { middleOf } from '../../../pieces/plane';
import { paintValuedSeatChip } from '../art/seat-chip';
import { hasCell, numbersUnder, spanOf, SPANS, spotAt, uprightPlaceOf } from './geometry';
import type { Span } from './geometry';

/** The gold chips of the first seat. */
const CHIP_COLOUR = 0;
const NO_SPOTS: Spot[] = [];

/** The spot under the finger, or else the one last played. */
export const aimedSpot = signal<Spot | null>(null);

export function useSpots(): Spot[] {
  return useQuery('spots', {}, { on: JSON.stringify(view().table.rules.roulette) }) ?? NO_SPOTS;
}

const percent = (share: number): string => `${share * 100}%`;

function atMiddle(spot: Spot): Record<string, string> {
  const { x, y } = middleOf(uprightPlaceOf(spot));
  return { left: percent(x), top: percent(y) };
}

function spanName(span: Span): string {
  return {
    1: t`Number`,
    2: t({ message: 'Split', context: 'roulette bet' }),
    3: t({ message: 'Street', context: 'short tab for a roulette bet' }),
    4: t`Corner`,
    6: t`Line`,
  }[span];
}

function SpanPicker(props: { span: Span; onPick: (span: Span) => void; spots: Spot[] }): VNode {
  return (
    <div class="spans" role="group" aria-label={t`How many numbers a chip covers`}>
      {SPANS.map((span) => {
        const pays = props.spots.find(({ pockets }) => pockets.length === span)?.pays ?? '';
        return (
          <Button
            key={span}
            look="quiet"
            pressed={span === props.span}
            onPress={() => props.onPick(span)}
          >
            <span class={`span-icon of-${span}`}>
              {Array.from({ length: span }, (_, index) => (
                <i key={index} />
              ))}
            </span>
            {spanName(span)} <small>{t`${pays} to 1`}</small>
          </Button>
        );
      })}
    </div>
  );
}

interface CellProps {
  spot: Spot;
  isLit: boolean;
  hasWon: boolean;
  isCovered: boolean;
}

function Cell({ spot, isLit, hasWon, isCovered }: CellProps): VNode {
  const { x, y, width, height } = uprightPlaceOf(spot);
  const { id, kind, pays } = spot;
  const look = kind === 'straight' ? `number ${colourOf(id)}` : `${kind} ${id}`;
  const label = kind === 'straight' ? id : kind === 'column' ? t`${pays} to 1` : spotName(spot);
  return (
    <div
      class={`cell ${look} ${isLit ? 'lit' : ''} ${hasWon ? 'won' : ''} ${isCovered ? 'covered' : ''}`}
      style={{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }}
    >
      <span style={{ '--letters': label.length }}>{label}</span>
    </div>
  );
}

type ShownBet = Bet & { netCents?: number };

function Chip({ bet: { cents, netCents }, spot }: { bet: ShownBet; spot: Spot }): VNode {
  const fate = netCents === undefined ? '' : netCents > 0 ? 'paid' : 'swept';
  const [amount, name] = [moneyText(cents), spotName(spot)];
  return (
    <li class={`laid ${fate}`} style={atMiddle(spot)} aria-label={t`${amount} on ${name}`}>
      <Picture
        key={cents}
        paint={(scale) => paintValuedSeatChip(CHIP_COLOUR, cents, scale)}
        zoom={0.5}
      />
      {fate === 'paid' && <b class="tag win">{signedMoneyText(netCents ?? 0)}</b>}
    </li>
  );
}

interface LayoutProps {
  spots: Spot[];
  bets: readonly ShownBet[];
  /** The number that has just won. */
  pocket?: Pocket;
  /** Without it, the layout only shows. */
  onPlace?: (spot: Spot) => unknown;
}

/** A finger may slide to aim, and places a chip where it lifts. A keyboard has a button for each spot. */
export function Layout({ spots, bets, pocket, onPlace }: LayoutProps): VNode {
  const [span, setSpan] = useState<Span>(1);
  const [isAiming, setAiming] = useState(false);
  const finger = useRef<{ pointerId: number; downMs: number } | null>(null);
  const aim = (event: PointerEvent): Spot | null => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const point = {
      x: (event.clientX - box.x) / box.width,
      y: (event.clientY - box.y) / box.height,
    };
    return (aimedSpot.value = spotAt(point, box, span, spots));
  };
  const press = (event: PointerEvent): void => {
    if (!onPlace || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    finger.current = { pointerId: event.pointerId, downMs: event.timeStamp };
    setAiming(true);
    aim(event);
  };
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== finger.current?.pointerId) return;
    const { downMs } = finger.current;
    finger.current = null;
    setAiming(false);
    const spot = event.type === 'pointerup' && aim(event);
    const [control, point] = [
      event.currentTarget as Element,
      { x: event.clientX, y: event.clientY },
    ];
    if (spot && isMeant({ control, point, downMs, upMs: event.timeStamp, repeats: true }))
      onPlace?.(spot);
  };
  const lit = isAiming ? aimedSpot.value : null;
  const laid = bets.flatMap((bet) => {
    const spot = spots.find(({ id }) => id === bet.spot);
    return spot ? { bet, spot } : [];
  });
  const covered = laid.flatMap(({ spot }) => numbersUnder(spot, spots));
  return (
    <div class="layout-and-spans">
      <div
        class="upright-layout"
        role="group"
        aria-label={t`Betting layout`}
        onPointerDown={press}
        onPointerMove={(event) => event.pointerId === finger.current?.pointerId && aim(event)}
        onPointerUp={lift}
        onPointerCancel={lift}
      >
        <div aria-hidden="true">
          {spots.filter(hasCell).map((spot) => (
            <Cell
              key={spot.id}
              spot={spot}
              isLit={lit === spot || (lit?.pockets.includes(spot.id) ?? false)}
              hasWon={spot.id === pocket}
              isCovered={covered.includes(spot.id)}
            />
          ))}
        </div>
        {spots
          .filter((spot) => (spanOf(spot) ?? span) === span)
          .map((spot) => (
            <button
              key={spot.id}
              type="button"
              class={`spot ${hasCell(spot) ? '' : 'dot'}`}
              style={atMiddle(spot)}
              aria-label={spotName(spot)}
              disabled={!onPlace}
              onFocus={() => (aimedSpot.value = spot)}
              onClick={({ detail }) => detail === 0 && onPlace?.(spot)}
            />
          ))}
        <ul aria-label={t`Chips on the layout`}>
          {laid.map(({ bet, spot }) => (
            <Chip key={spot.id} bet={bet} spot={spot} />
          ))}
        </ul>
      </div>
      <SpanPicker span={span} onPick={setSpan} spots={spots} />
    </div>
  );
}
