// A stall on the kiosk: its awning, its devices on the left, its bets on the right and seven seats.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { StallPlayView } from '../../../main/contract/games/stall-design';
import { moneyText, sumOf } from '../../../main/contract/money';
import type { Bet, SeatView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating, view } from '../../link/booth';
import type { Point } from '../../pieces/plane';
import { useScene } from '../../stage/scene';
import { wholeSprite } from '../../stage/textures';
import { SEAT_COLOURS } from '../../stage/theme';
import { BettingClock } from '../../table/betting-clock';
import { ownerOf } from '../../table/controls-holder';
import { EmptySeat } from '../../table/name-plate';
import type { SeatingProps } from '../../table/name-plate';
import { netInWords, netTone } from '../../table/net-words';
import { boxStyle, placeX, positionAt } from '../../table/position';
import { layoutBettor } from '../../table/selection';
import { ARENA, paintStallTable, STALL_RAIL_Y } from './art/felt-art';
import { Devices } from './devices';
import { Awning, edgeInWords, Prizes, stallStyle, StateSign } from './parts';
import { netCentsOf, StallScene, useStallShow } from './scene';
import { addPlay } from './stakes';
import { rulesShown, stallShown } from './words';
import '../../table/table.css';
import './kiosk.css';

const BOARD = { x: 1004, y: ARENA.y, width: 866, height: ARENA.height };
/** In em of the board: a bet's heading with its gap, and a line of prizes. */
const [HEADING_EM, LINE_EM] = [2.9, 1.5];

type SeatBet = Bet & { seat: number };

export function startingIn(seconds: number | string): string {
  return t`Starting in ${seconds}`;
}

function plateOf(seat: number): Point {
  return { x: placeX(seat), y: STALL_RAIL_Y + 4 };
}

/** The largest type in which every prize fits, down to a size at which some must be left out. */
function boardLayout(): { columns: number; fontSize: number; lines: number; isExplained: boolean } {
  const { bets } = rulesShown();
  const columns = bets.length <= 3 ? 1 : bets.length <= 6 ? 2 : 3;
  const height = BOARD.height / Math.ceil(bets.length / columns);
  const prizes = Math.max(...bets.map((bet) => bet.prizes.length));
  const fitting = (lineEm: number): number => height / (HEADING_EM + prizes * lineEm);
  const isExplained = columns === 1 && fitting(LINE_EM + 1.1) >= 26;
  const largest = [46, 30, 24][columns - 1]!;
  const fontSize = Math.max(22, Math.min(largest, fitting(isExplained ? LINE_EM + 1.1 : LINE_EM)));
  return {
    columns,
    fontSize,
    isExplained,
    lines: Math.floor((height / fontSize - HEADING_EM) / LINE_EM + 0.01),
  };
}

function Board({ stakes, result }: { stakes: SeatBet[]; result: StallPlayView | null }): VNode {
  const rules = rulesShown();
  const { columns, fontSize, ...prizes } = boardLayout();
  const sitter = layoutBettor.value;
  return (
    <div
      class="stall-board"
      role="group"
      aria-label={t`Bets`}
      style={{ ...boxStyle(BOARD), fontSize: `${fontSize}px`, '--columns': columns }}
    >
      {rules.bets.map(({ name }, bet) => {
        const isOn = ({ spot }: Bet): boolean => spot === String(bet);
        const card = (
          <>
            <span class="stall-bet-name">
              <bdi class="one-line">{name}</bdi>{' '}
              {stakes.filter(isOn).map(({ seat, cents }) => (
                <b key={seat} class="stall-stake" style={{ background: SEAT_COLOURS[seat] }}>
                  {moneyText(cents)}
                </b>
              ))}
              {columns < 3 && !stakes.some(isOn) && <small>{edgeInWords(rules, bet)}</small>}
            </span>{' '}
            <Prizes {...prizes} rules={rules} bet={bet} won={result?.bets.find(isOn)?.prize} />
          </>
        );
        // In company nobody can tell whose finger it is, so each bets from their own place.
        return sitter?.seat.may.bet ? (
          <Button
            key={name}
            look="bare"
            class="stall-bet"
            silent
            repeats
            owner={ownerOf(sitter)}
            disabled={isAnimating.value}
            onPress={() => addPlay(sitter, bet)}
          >
            {card}
          </Button>
        ) : (
          <div key={name} class="stall-bet">
            {card}
          </div>
        );
      })}
    </div>
  );
}

interface SeatProps extends Pick<SeatingProps, 'Plate'> {
  index: number;
  seat: SeatView;
  result: StallPlayView | null;
}

function Seat({ index, seat, result, Plate }: SeatProps): VNode {
  const at = plateOf(index);
  const betCents = isAnimating.value ? 0 : sumOf(seat.bets, ({ cents }) => cents);
  const settled = betCents > 0 ? [] : (result?.bets.filter((bet) => bet.seat === index) ?? []);
  const netCents = netCentsOf(settled);
  const words =
    settled.length > 0
      ? netInWords(netCents)
      : betCents > 0 && t`Bet ${{ amount: moneyText(betCents) }}`;
  return (
    <div role="group" aria-label={t`Seat ${{ number: index + 1 }}`}>
      <Plate index={index} seat={seat} at={at} />
      {words && (
        <p
          class={`at tag ${settled.length > 0 ? netTone(netCents) : ''}`}
          style={positionAt({ x: at.x, y: at.y - 70 })}
        >
          {words}
        </p>
      )}
    </div>
  );
}

export function StallTable({ onSit, Plate }: SeatingProps): VNode {
  const { seats } = view().table;
  const { devices, colour, costCents, versionId } = rulesShown();
  const { team, balanceCents } = stallShown();
  const scene = useScene(
    () => new StallScene(wholeSprite(paintStallTable), plateOf),
    String(versionId),
  );
  useStallShow(scene);
  const [play, isDrawing] = [scene.play.value, scene.isDrawing.value];
  const laid = seats.flatMap((sitter, seat) => sitter?.bets.map((bet) => ({ ...bet, seat })) ?? []);
  // The last play stays marked until betting starts again.
  const isShowingPlay = isAnimating.value
    ? isDrawing || play !== view().table.play?.round
    : laid.length === 0;
  const result = isShowingPlay ? scene.result : null;
  const [cost, float] = [moneyText(costCents), moneyText(balanceCents)];
  return (
    <div class="stall-table" style={stallStyle(colour)}>
      <Awning />
      <p class="stall-facts left one-line">{team ? t`By ${team}` : t`A stall game`}</p>
      <p class="stall-facts right">{t`${cost} a play · The stall has ${float}`}</p>
      <div class="stall-arena" style={boxStyle(ARENA)}>
        <Devices
          {...ARENA}
          {...{ devices, colour }}
          faces={play?.faces ?? null}
          progress={isDrawing ? scene.progress : undefined}
        />
        <StateSign />
      </div>
      <Board stakes={isShowingPlay ? (play?.bets ?? []) : laid} result={result} />
      <BettingClock words={startingIn} at={{ x: ARENA.x + 100, y: ARENA.y + 62 }} />
      {seats.map((seat, index) =>
        seat ? (
          <Seat
            key={index}
            {...{ index, seat, Plate }}
            result={isAnimating.value ? result : scene.result}
          />
        ) : (
          <EmptySeat key={index} index={index} at={plateOf(index)} shape="slot" onSit={onSit} />
        ),
      )}
    </div>
  );
}
