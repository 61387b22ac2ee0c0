import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { colourOf } from '../../../../main/contract/games/roulette';
import { spotName } from '../../../../main/contract/games/rules-text';
import type { SpinView } from '../../../../main/contract/table';
import { isAnimating, performWith, view } from '../../../link/booth';
import { announcement } from '../../../link/notice';
import { BetDock } from '../../../phone/table/bet-dock';
import { placeChip } from '../../../phone/table/chips';
import { Felt } from '../../../phone/table/felt';
import { ownSeat } from '../../../phone/table/own-seat';
import type { Box } from '../../../pieces/plane';
import { heldChip } from '../../../pieces/tray';
import { percentText } from '../../../shared/format';
import { useScene } from '../../../stage/scene';
import { netInWords, netTone } from '../../../table/net-words';
import { pocketInWords } from '../words';
import { aimedSpot, Layout, useSpots } from './layout';
import { WinningPocket } from './pocket';
import { netCentsOf, SoloRouletteScene } from './scene';

const RECENT_SHOWN = 5;

const chipInHand = signal<number | undefined>(undefined);

function NetTag({ spin }: { spin: SpinView }): VNode {
  const netCents = netCentsOf(spin);
  return <p class={`tag ${netTone(netCents)}`}>{netInWords(netCents)}</p>;
}

function Caption({ result }: { result: SpinView | null }): VNode {
  const spot = aimedSpot.value;
  if (spot) {
    const chance = percentText(spot.chance, 1);
    return (
      <p class="caption one-line">
        <b>{spotName(spot)}</b> <span>{t`Wins ${chance} of spins`}</span>
      </p>
    );
  }
  const isBetting = ownSeat().seat.may.bet;
  const recent = view().table.recentPockets.slice(0, RECENT_SHOWN);
  return (
    <div class="caption">
      {result ? <NetTag spin={result} /> : <p>{isBetting && t`Touch the table to bet`}</p>}
      <ol aria-label={t`Recent numbers`}>
        {recent.map((pocket, index) => (
          <li key={index} class={colourOf(pocket)} aria-label={pocketInWords(pocket)}>
            {pocket}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Cloth({ box }: { box: Box }): VNode {
  const { rules, lastSpin, revision } = view().table;
  const { index, seat } = ownSeat();
  const { wheel } = rules.roulette;
  const spots = useSpots();
  const scene = useScene(() => new SoloRouletteScene(wheel, box), JSON.stringify([wheel, box]));
  useLayoutEffect(() => scene.show(lastSpin), [scene, lastSpin]);
  useLayoutEffect(() => performWith((event) => scene.perform(event)), [scene]);
  useLayoutEffect(() => void (aimedSpot.value = null), [revision, seat.may.bet]);
  const words = lastSpin
    ? `${pocketInWords(lastSpin.pocket)}. ${netInWords(netCentsOf(lastSpin))}.`
    : '';
  useEffect(() => void (announcement.value = words), [words]);

  const spin = scene.spin.value;
  // As at a real table, the last spin stays marked until betting starts again.
  const result = seat.bets.length === 0 ? lastSpin : null;
  const mayBet = seat.may.bet && !isAnimating.value;
  return (
    <>
      <div class={`betting ${box.width > box.height ? 'beside-wheel' : ''}`} inert={spin !== null}>
        <Caption result={result} />
        <Layout
          spots={spots}
          bets={result?.bets ?? seat.bets}
          pocket={result?.pocket}
          onPlace={
            mayBet ? (spot) => placeChip(index, heldChip(chipInHand.peek()), spot.id) : undefined
          }
        />
      </div>
      {spin && spin !== 'spinning' && (
        <div class="landed">
          <WinningPocket pocket={spin.pocket} />
          <NetTag spin={spin} />
        </div>
      )}
    </>
  );
}

export function Table(): VNode {
  return (
    <>
      <Felt label={t`roulette table`}>{(box) => <Cloth box={box} />}</Felt>
      <BetDock
        start={t`Spin`}
        firstStep={t`Touch the table first`}
        held={heldChip(chipInHand.value)}
        onChip={(cents) => (chipInHand.value = cents)}
      />
    </>
  );
}
