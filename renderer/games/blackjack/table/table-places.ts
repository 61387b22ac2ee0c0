import type { Pose } from '../../../stage/timeline';
import { chipRack, DISCARD_TRAY, paintBlackjackTable, SHOE_MOUTH } from '../art/felt-art';
import type { Legends } from '../art/legend-art';
import { CIRCLE_RADIUS, CIRCLES, dealerPlace, handPlaces } from '../places';
import { insurancePose, plateOf, stakePose } from '../places';
import type { HandPlace } from '../places';

/** The shape of a table: its picture, and where the scene puts things on it. */
export interface TablePlaces {
  paint: (scale: number, legends: Legends) => HTMLCanvasElement;
  shoe: Pose;
  tray: Pose;
  rack: Pose;
  dealerPlace: (cardCount: number) => HandPlace;
  handPlaces: (seat: number, cardCounts: readonly number[]) => HandPlace[];
  stakePose: (seat: number, hand: number, handCount: number) => Pose;
  insurancePose: (seat: number) => Pose;
  /** Where a seat's chips come from, and its winnings go. */
  plateOf: (seat: number) => Pose;
}

/** The size of the cards painted in the shoe and the tray. */
export const BOXED_SCALE = 0.85;

export const KIOSK_PLACES: TablePlaces = {
  paint: (scale, legends) =>
    paintBlackjackTable({ scale, legends, circles: CIRCLES, circleRadius: CIRCLE_RADIUS }),
  shoe: { ...SHOE_MOUTH, scale: BOXED_SCALE },
  tray: { ...DISCARD_TRAY, scale: BOXED_SCALE },
  get rack() {
    return chipRack();
  },
  dealerPlace,
  handPlaces,
  stakePose,
  insurancePose,
  plateOf,
};
