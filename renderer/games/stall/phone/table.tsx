// A stall on a phone: one bet and one stake, and a tap to play.
import { t } from '@lingui/core/macro';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { isAnimating, send, view } from '../../../link/booth';
import { NoBets, whyNoPlay } from '../../../phone/table/bet-dock';
import { paintSoloFelt } from '../../../phone/table/felt-art';
import { boxInRem, Dock, Felt } from '../../../phone/table/felt';
import { ownSeat } from '../../../phone/table/own-seat';
import { StakeStepper } from '../../../phone/table/stake-stepper';
import { middleOf } from '../../../pieces/plane';
import type { Box } from '../../../pieces/plane';
import { useScene } from '../../../stage/scene';
import { ownSprite } from '../../../stage/textures';
import { netInWords, netTone } from '../../../table/net-words';
import { Devices } from '../devices';
import { Awning, edgeInWords, Prizes, stallStyle, StateSign } from '../parts';
import { StallScene, useStallShow } from '../scene';
import { prizeInWords, rulesShown, whyNoPlayAtStall } from '../words';

const AWNING_HEIGHT = 46;
const RESULT_HEIGHT = 30;

interface Picking {
  bet: number;
  onPick: (bet: number) => void;
}

/** The bets are under the devices, or beside them on a wide screen. */
function partsOf({ width, height }: Box): Record<'arena' | 'board', Box> {
  const [y, left] = [AWNING_HEIGHT, height - AWNING_HEIGHT];
  const share = 0.56;
  if (width > height) {
    const x = Math.round(width * share);
    return {
      arena: { x: 0, y, width: x, height: left },
      board: { x, y, width: width - x, height: left },
    };
  }
  const above = Math.round(left * share);
  return {
    arena: { x: 0, y, width, height: above },
    board: { x: 0, y: y + above, width, height: left - above },
  };
}

function Cloth({ box, bet, onPick }: Picking & { box: Box }): VNode {
  const rules = rulesShown();
  const { devices, colour, bets } = rules;
  const { arena, board } = partsOf(box);
  const scene = useScene(
    () =>
      new StallScene(
        ownSprite((scale) => paintSoloFelt(box, scale)),
        () => middleOf(arena),
        box,
      ),
    JSON.stringify(box),
  );
  useStallShow(scene);
  const [settled] = scene.result?.bets ?? [];
  const won = settled?.spot === String(bet) ? settled.prize : null;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('.won');
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [won]);
  return (
    <div class="stall-cloth" style={stallStyle(colour)}>
      <Awning />
      <div class="stall-arena" style={boxInRem(arena)}>
        <Devices
          {...{ devices, colour, width: arena.width, height: arena.height - RESULT_HEIGHT }}
          faces={scene.play.value?.faces ?? null}
          progress={scene.isDrawing.value ? scene.progress : undefined}
        />
        {settled && (
          <p class={`tag one-line ${netTone(settled.netCents)}`}>
            {netInWords(settled.netCents)} <small>{prizeInWords(rules, settled)}</small>
          </p>
        )}
        {!isAnimating.value && <StateSign />}
      </div>
      <div class="stall-board" style={boxInRem(board)}>
        {bets.length > 1 && (
          <div class="stall-picks" role="group" aria-label={t`Bets`}>
            {bets.map(({ name }, place) => (
              <Button
                key={name}
                look="quiet"
                pressed={place === bet}
                disabled={isAnimating.value}
                onPress={() => onPick(place)}
              >
                {place === bet && <Check />} <bdi class="one-line">{name}</bdi>
              </Button>
            ))}
          </div>
        )}
        <div class="stall-bet" ref={list} role="group" aria-label={t`Prizes`} tabIndex={0}>
          <Prizes
            rules={rules}
            bet={bet}
            won={won}
            isExplained={bets.length === 1 && bets[0]!.prizes.length < 4}
          />
        </div>
      </div>
    </div>
  );
}

function PlayDock({ bet }: { bet: number }): VNode {
  const rules = rulesShown();
  const { index, seat } = ownSeat();
  const [cents, setCents] = useState(rules.costCents);
  const why = seat.may.bet || whyNoPlay() ? null : whyNoPlayAtStall(seat);
  if (why) {
    return (
      <Dock class="no-bets">
        <p class="lead" role="status">
          {why}
        </p>
      </Dock>
    );
  }
  if (!seat.may.bet) return <NoBets />;
  const { maxCents } = view().table.limits;
  const stakeCents = Math.min(cents, maxCents);
  const play = async (): Promise<void> => {
    if (seat.bets.length > 0 && !(await send('clear-bet', { seat: index }))) return;
    if (!(await send('add-chip', { seat: index, cents: stakeCents, spot: String(bet) }))) return;
    await send('ready', { seat: index });
  };
  return (
    <Dock>
      <StakeStepper
        cents={stakeCents}
        costCents={rules.costCents}
        maxCents={maxCents}
        disabled={isAnimating.value}
        onChange={setCents}
      />
      <div class="row go">
        <Button
          look="gold"
          disabled={isAnimating.value}
          detail={edgeInWords(rules, bet)}
          onPress={play}
        >
          {t`Play for ${{ amount: moneyText(stakeCents) }}`}
        </Button>
      </div>
    </Dock>
  );
}

function Stall(): VNode {
  const [bet, onPick] = useState(0);
  return (
    <>
      <Felt label={t`stall`}>{(box) => <Cloth {...{ box, bet, onPick }} />}</Felt>
      <PlayDock bet={bet} />
    </>
  );
}

export function Table(): VNode {
  return <Stall key={rulesShown().versionId} />;
}
