// Where the cards of one hand for all lie on the big screen, in stage units.
import type { RoomHand } from '../../../../main/contract/room';
import { CARD_HEIGHT, CARD_WIDTH } from '../../../pieces/card-art';
import type { Box, Point } from '../../../pieces/plane';
import type { Pose } from '../../../stage/timeline';

export const SHOE: Pose = { x: 150, y: 330, rotation: -0.35 };
export const BETS: Point = { x: 620, y: 730 };
export const LARGEST_SCALE = 1.9;
const MOST_HANDS = 6;

const DEALERS: Box = { x: 255, y: 176, width: 560, height: 252 };
const HANDS: Box = { x: 45, y: 520, width: 980, height: 456 };
const LABEL_HEIGHT = { roomy: 120, tight: 62 };
/** The strip of a card that holds its index, and the most of it that is ever shown. */
const [LEAST_STEP, WIDEST_STEP] = [34, 84];

export interface Fan {
  cards: Pose[];
  /** The middle of the top of its label. */
  label: Point;
}

/** Centred at the top of the box. A long hand shrinks rather than hide an index. */
function fan(count: number, box: Box): Fan {
  const gaps = Math.max(0, count - 1);
  const scale = Math.min(
    LARGEST_SCALE,
    box.height / CARD_HEIGHT,
    box.width / (CARD_WIDTH + gaps * LEAST_STEP),
  );
  const step = Math.min(WIDEST_STEP * scale, (box.width - CARD_WIDTH * scale) / Math.max(1, gaps));
  const [x, foot] = [box.x + box.width / 2, box.y + box.height];
  const cards = Array.from({ length: count }, (_, index) => ({
    x: x + (index - gaps / 2) * step,
    y: foot - (CARD_HEIGHT * scale) / 2,
    scale,
  }));
  return { cards, label: { x, y: foot + 8 } };
}

export function dealersFan(count: number): Fan {
  return fan(count, DEALERS);
}

/** If there are too many, those still being played come first, and a split card that waits last. */
export function handsShown(hands: readonly RoomHand[]): RoomHand[] {
  const weight = ({ isActive, cards }: RoomHand): number =>
    isActive ? 2 : Number(cards.length > 1);
  const first = hands.toSorted((a, b) => weight(b) - weight(a));
  return hands.filter((hand) => first.indexOf(hand) < MOST_HANDS);
}

export function handFans(hands: readonly Pick<RoomHand, 'cards'>[]): Fan[] {
  const rows = hands.length > 3 ? 2 : 1;
  const columns = Math.ceil(hands.length / rows);
  const [width, height] = [HANDS.width / columns, HANDS.height / rows];
  const labelHeight = rows > 1 ? LABEL_HEIGHT.tight : LABEL_HEIGHT.roomy;
  return hands.map(({ cards }, index) =>
    fan(cards.length, {
      x: HANDS.x + (index % columns) * width + 14,
      y: HANDS.y + Math.floor(index / columns) * height,
      width: width - 28,
      height: height - labelHeight - 8,
    }),
  );
}
