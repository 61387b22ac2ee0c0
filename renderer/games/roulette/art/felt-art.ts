import { t } from '@lingui/core/macro';
import { colourOf, WHEELS } from '../../../../main/contract/games/roulette';
import type { WheelName } from '../../../../main/contract/games/roulette';
import { diamond, fill, linear, placed, slab, stroke, write } from '../../../pieces/brush';
import type { Brush } from '../../../pieces/brush';
import { middleOf } from '../../../pieces/plane';
import type { Box, Point } from '../../../pieces/plane';
import { drawSuit } from '../../../pieces/suit-art';
import {
  dealerEdgeY,
  drawDealerEdge,
  drawFelt,
  drawGrain,
  drawRail,
  drawStitches,
  paintRoom,
  RAIL_WIDTH,
  TABLE_WIDTH,
} from '../../../pieces/table-art';
import { DISPLAY_FONT, PALETTE, TEXT_FONT } from '../../../stage/theme';
import { POCKET_COLOURS } from './wheel-art';

/** A box printed on the felt. Its id is that of the spot inside it: `17`, `dozen1`, `red`. */
export interface Cell extends Box {
  id: string;
  /** The middle of its number or words. */
  labelY: number;
}

export interface TablePicture {
  scale: number;
  wheel: WheelName;
  cells: readonly Cell[];
}

export const ROULETTE_RAIL_Y = 860;

/** The layout runs nearly to the edge of the screen. */
const SIDE_FADE = 30;
const LEGEND_Y = 768;
const ORIGIN = { x: 0, y: 0 };

function outsideLabel(id: string): string {
  const range = (from: number, to: number): string => t`${from} to ${to}`;
  const labels: Record<string, string> = {
    dozen1: range(1, 12),
    dozen2: range(13, 24),
    dozen3: range(25, 36),
    low: range(1, 18),
    high: range(19, 36),
    even: t`EVEN`,
    odd: t`ODD`,
    red: t`RED`,
    black: t`BLACK`,
  };
  return labels[id] ?? id;
}

const labelPoint = ({ y, height, labelY }: Cell): Point => ({ x: 0, y: labelY - y - height / 2 });

function drawNumber(brush: Brush, cell: Cell): void {
  const { id, width, height } = cell;
  const tile = slab(-width / 2 + 6, -height / 2 + 6, width - 12, height - 12, 9);
  fill(brush, tile, POCKET_COLOURS[colourOf(id)]);
  const light = linear(
    brush,
    [0, -height / 2, 0, height / 2],
    [
      [0, '#ffffff16'],
      [1, '#00000030'],
    ],
  );
  fill(brush, tile, light);
  stroke(brush, tile, `${PALETTE.brassLight}30`, 1);
  write(brush, id, labelPoint(cell), `700 47px ${DISPLAY_FONT}`, PALETTE.cream, width - 24);
}

/** Draws about the middle of the cell. */
function drawCell(brush: Brush, wheel: WheelName, cell: Cell): void {
  const { id } = cell;
  if (WHEELS[wheel].includes(id)) {
    drawNumber(brush, cell);
  } else if (id === 'red' || id === 'black') {
    const lozenge = diamond(cell.width / 2 - 8, cell.height / 2 - 6);
    fill(brush, lozenge, POCKET_COLOURS[id]);
    stroke(brush, lozenge, PALETTE.brass, 1.5);
    write(
      brush,
      outsideLabel(id),
      ORIGIN,
      `700 23px ${DISPLAY_FONT}`,
      PALETTE.cream,
      cell.width * 0.58,
    );
  } else if (id.startsWith('column')) {
    write(
      brush,
      t`2 to 1`,
      labelPoint(cell),
      `700 27px ${DISPLAY_FONT}`,
      PALETTE.brassLight,
      cell.width - 14,
    );
  } else {
    write(
      brush,
      outsideLabel(id),
      ORIGIN,
      `700 36px ${DISPLAY_FONT}`,
      PALETTE.brassLight,
      cell.width - 20,
    );
  }
}

function drawLegend(brush: Brush, wheel: WheelName, x: number): void {
  const pockets = WHEELS[wheel].length;
  const text = t`${pockets} POCKETS  ·  A SINGLE NUMBER PAYS 35 TO 1  ·  THE WHEEL HAS NO MEMORY`;
  brush.save();
  brush.letterSpacing = '3px';
  write(brush, text, { x, y: LEGEND_Y }, `500 18px ${TEXT_FONT}`, PALETTE.brassLight);
  const reach = brush.measureText(text).width / 2 + 28;
  for (const side of [-1, 1]) drawSuit(brush, null, x + side * reach, LEGEND_Y, 20, PALETTE.brass);
  brush.restore();
}

export function drawCells(brush: Brush, wheel: WheelName, cells: readonly Cell[]): void {
  const grid = new Path2D();
  for (const { x, y, width, height } of cells) grid.rect(x, y, width, height);
  fill(brush, grid, `${PALETTE.feltDark}44`);
  for (const cell of cells) {
    const { x, y } = middleOf(cell);
    placed(brush, x, y, 0, () => drawCell(brush, wheel, cell));
  }
  stroke(brush, grid, PALETTE.brass, 2.5);
}

function drawLayout(brush: Brush, wheel: WheelName, cells: readonly Cell[]): void {
  drawCells(brush, wheel, cells);
  const left = Math.min(...cells.map(({ x }) => x));
  const right = Math.max(...cells.map(({ x, width }) => x + width));
  drawLegend(brush, wheel, (left + right) / 2);
}

/** The whole screen but for the wheel, whose bowl and head go on top. */
export function paintRouletteTable({ scale, wheel, cells }: TablePicture): HTMLCanvasElement {
  const railLine = (offset: number): Path2D =>
    new Path2D(`M0 ${ROULETTE_RAIL_Y + offset}H${TABLE_WIDTH}`);
  const paint = (brush: Brush): void => {
    const felt = slab(0, dealerEdgeY(), TABLE_WIDTH, ROULETTE_RAIL_Y - dealerEdgeY());
    drawFelt(brush, felt, { x: TABLE_WIDTH / 2, y: 440 });
    drawLayout(brush, wheel, cells);
    drawGrain(brush, felt);
    drawDealerEdge(brush);
    drawRail(brush, railLine(0), RAIL_WIDTH);
    for (const side of [-1, 1]) drawStitches(brush, railLine(side * (RAIL_WIDTH / 2 - 7)));
  };
  return paintRoom(scale, paint, SIDE_FADE);
}
