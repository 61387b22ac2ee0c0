// Where everything lies on the blackjack table, in stage units.
import { must } from '../../../main/contract/refusal';
import { CARD_HEIGHT, CARD_WIDTH } from '../../pieces/card-art';
import type { Box, Point } from '../../pieces/plane';
import { TABLE_WIDTH } from '../../pieces/table-art';
import type { Pose } from '../../stage/timeline';
import { placeX } from '../../table/position';

export const CIRCLE_RADIUS = 52;
const MIDDLE_X = TABLE_WIDTH / 2;

/** The dealer's left is the players' right, so dealing starts there and runs across the arc. */
function arc(fromTheEdge: [x: number, y: number][]): Point[] {
  const left = fromTheEdge.map(([x, y]) => ({ x, y }));
  const right = left.map(({ x, y }) => ({ x: TABLE_WIDTH - x, y }));
  return [...right, ...left.slice(0, -1).reverse()];
}

export const CIRCLES = arc([
  [184, 610],
  [440, 702],
  [698, 741],
  [MIDDLE_X, 752],
]);
/** The height of the rail at each seat. */
const PLATE_YS = [728, 818, 858, 871, 858, 818, 728];

export const circleOf = (seat: number): Point => must(CIRCLES[seat], 'circle');
export const plateOf = (seat: number): Point => ({
  x: placeX(seat),
  y: must(PLATE_YS[seat], 'plate'),
});

/** A seat's cards stay within this, so that neighbours never touch. */
const SEAT_WIDTH = 248;
/** The strip of a card that holds its index. */
const INDEX = { width: 36, height: 64 };
/** Split hands lie in rows, each with its label at the right. */
const ROW = { cardsWidth: 158, labelWidth: 90 };
/** A seat's cards stay within this too, which is the cloth between its circle and the legends. */
const SEAT_HEIGHT = 218;
/** Under a single hand, for its total. */
const LABEL_HEIGHT = 28;
const SPLIT_LABEL_HEIGHT = 48;
const SCALE_BY_HANDS = [1, 0.72, 0.62, 0.56];
/** A long hand takes the first of these at which it fits. */
const SINGLE_SCALES = [1, 0.86, 0.8, 0.68, 0.6, 0.52];

export interface HandPlace {
  cards: Pose[];
  box: Box;
  label: Point;
}

/** Cards overlap to show their indices, and start a new line when the room runs out. */
function fan(
  count: number,
  room: number,
  scale: number,
  mostLines: number,
): Omit<HandPlace, 'label'> {
  const [width, height] = [CARD_WIDTH * scale, CARD_HEIGHT * scale];
  const fitting = Math.floor((room - width) / (INDEX.width * scale)) + 1;
  const perLine = Math.ceil(count / Math.min(mostLines, Math.ceil(count / fitting)));
  const step = Math.min(54 * scale, (room - width) / Math.max(1, perLine - 1));
  const cards = Array.from({ length: count }, (_, index) => ({
    x: width / 2 + (index % perLine) * step,
    y: height / 2 + Math.floor(index / perLine) * INDEX.height * scale,
    scale,
  }));
  const lines = Math.ceil(count / perLine);
  const size = {
    width: width + (perLine - 1) * step,
    height: height + (lines - 1) * INDEX.height * scale,
  };
  return { cards, box: { x: 0, y: 0, ...size } };
}

function moved(
  { cards, box }: Omit<HandPlace, 'label'>,
  x: number,
  y: number,
  label: Point,
): HandPlace {
  return {
    cards: cards.map((card) => ({ ...card, x: card.x + x, y: card.y + y })),
    box: { ...box, x, y },
    label,
  };
}

/** One place for each of a seat's hands, given how many cards each holds. */
export function handPlaces(seat: number, cardCounts: readonly number[]): HandPlace[] {
  const circle = circleOf(seat);
  const foot = circle.y - CIRCLE_RADIUS - 12;
  if (cardCounts.length === 1) {
    const count = Math.max(1, cardCounts[0] ?? 1);
    const fans = SINGLE_SCALES.map((scale) => fan(count, SEAT_WIDTH, scale, 3));
    const fitting = fans.find(({ box }) => box.height <= SEAT_HEIGHT - LABEL_HEIGHT);
    const hand = must(fitting, 'room for a hand');
    const bottom = foot - LABEL_HEIGHT;
    const label = { x: circle.x, y: bottom + 4 };
    return [moved(hand, circle.x - hand.box.width / 2, bottom - hand.box.height, label)];
  }
  const scale = SCALE_BY_HANDS[cardCounts.length - 1] ?? 0.56;
  const pitch = (SEAT_HEIGHT - CARD_HEIGHT * scale) / (cardCounts.length - 1);
  const left = circle.x - SEAT_WIDTH / 2;
  const firstTop = foot - SEAT_HEIGHT;
  const labelPitch = Math.max(pitch, SPLIT_LABEL_HEIGHT + 1);
  return cardCounts.map((count, index) => {
    // A long hand shrinks rather than hide an index.
    const snug = Math.min(scale, ROW.cardsWidth / (CARD_WIDTH + (count - 1) * INDEX.width));
    const hand = fan(Math.max(1, count), ROW.cardsWidth, snug, 1);
    const top = firstTop + index * pitch;
    const label = {
      x: left + ROW.cardsWidth + ROW.labelWidth / 2,
      y: firstTop + (index + 0.5) * labelPitch,
    };
    return moved(hand, left + ROW.cardsWidth - hand.box.width, top, label);
  });
}

export function dealerPlace(cardCount: number): HandPlace {
  const step = Math.min(86, 480 / Math.max(1, cardCount - 1));
  const width = CARD_WIDTH + Math.max(1, cardCount - 1) * step;
  const box = { x: MIDDLE_X - width / 2, y: 150, width, height: CARD_HEIGHT };
  const y = box.y + CARD_HEIGHT / 2;
  const cards = Array.from({ length: cardCount }, (_, index) => ({
    x: box.x + CARD_WIDTH / 2 + index * step,
    y,
  }));
  return { cards, box, label: { x: box.x - 84, y } };
}

export function stakePose(seat: number, hand: number, handCount: number): Pose {
  const { x, y } = circleOf(seat);
  if (handCount === 1) return { x, y: y + 2, scale: 1 };
  const scale = handCount === 2 ? 0.8 : 0.62;
  return { x: x + (hand - (handCount - 1) / 2) * 74 * scale, y: y + 6, scale };
}

export function insurancePose(seat: number): Pose {
  const { x, y } = circleOf(seat);
  return { x: x - 92, y: y - 8, scale: 0.62 };
}
