// Where everything lies on a table for one, for a felt of any size. In stage units.
import { CARD_HEIGHT, CARD_WIDTH } from '../../../pieces/card-art';
import type { Point } from '../../../pieces/plane';
import type { Size } from '../../../stage/size';
import type { Pose } from '../../../stage/timeline';
import type { HandPlace } from '../places';
import type { TablePlaces } from '../table/table-places';

/** The strip of a card that holds its index, which the next card must leave in view. */
export const INDEX_WIDTH = 36;
const WIDEST_STEP = 76;
const WIDEST_HAND = 330;

export interface SoloPlaces extends Omit<TablePlaces, 'paint'> {
  size: Size;
  /** Of an ordinary hand's cards. */
  cardScale: number;
  legend: Point;
  /** The foot of the coach's words, just clear of the player's cards. */
  coach: Point;
  circle: Point & { radius: number };
}

/** A row of cards about `middle`. They overlap to fit `room`, and shrink rather than hide an index. */
function fan(count: number, middle: Point, room: number, largest: number): HandPlace {
  const gaps = Math.max(1, count - 1);
  const scale = Math.min(largest, room / (CARD_WIDTH + gaps * INDEX_WIDTH));
  const [cardWidth, height] = [CARD_WIDTH * scale, CARD_HEIGHT * scale];
  const step = Math.min(WIDEST_STEP * scale, (room - cardWidth) / gaps);
  const width = cardWidth + gaps * step;
  const box = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  const cards = Array.from({ length: count }, (_, index) => ({
    x: box.x + cardWidth / 2 + index * step,
    y: middle.y,
    scale,
  }));
  return { cards, box, label: { x: middle.x, y: box.y + height } };
}

export function soloPlaces(size: Size): SoloPlaces {
  const { width, height } = size;
  const x = width / 2;
  const cardScale = Math.min(height / 640, width / 400, 1);
  const room = Math.min(width - 24, 640);
  const kit = cardScale * (width > height ? 0.8 : 0.55);
  const kitX = width > height ? width * 0.33 : x - 62 * kit;
  const circle = { x, y: height * 0.875, radius: 50 * cardScale };
  const handY = height * 0.64;
  const chipScale = cardScale * 0.95;
  const chipAt = (offset: number, scale: number): Pose => ({ x: x + offset, y: circle.y, scale });
  return {
    size,
    cardScale,
    circle,
    legend: { x, y: height * 0.43 },
    coach: { x, y: handY - (CARD_HEIGHT * cardScale) / 2 },
    shoe: { x: x + kitX, y: 22 + 84 * kit, rotation: 0.9, scale: kit },
    tray: { x: x - kitX, y: 22 + 84 * kit, rotation: -0.9, scale: kit },
    rack: { x, y: 8, scale: chipScale * 0.7 },
    dealerPlace: (count) => fan(count, { x, y: height * 0.205 }, room - 110 * cardScale, cardScale),
    handPlaces: (_, counts) => {
      const share = counts.length === 1 ? room : Math.min(WIDEST_HAND, room / counts.length);
      return counts.map((count, hand) => {
        const middle = { x: x + (hand - (counts.length - 1) / 2) * share, y: handY };
        return fan(count, middle, share - 8, cardScale);
      });
    },
    stakePose: (_, hand, count) =>
      chipAt(
        (hand - (count - 1) / 2) * (count > 2 ? 44 : 60) * cardScale,
        chipScale * (count > 2 ? 0.6 : count === 2 ? 0.8 : 1),
      ),
    insurancePose: () => chipAt(-150 * cardScale, chipScale * 0.7),
    plateOf: () => ({ x, y: height + 30, scale: chipScale }),
  };
}
