import { placed } from '../../../pieces/brush';
import { paintSoloFelt } from '../../../phone/table/felt-art';
import type { Pose } from '../../../stage/timeline';
import { drawChipRack, drawDiscardTray, drawShoe } from '../art/dealer-kit-art';
import { drawBettingCircle } from '../art/felt-art';
import { drawNarrowLegends } from '../art/legend-art';
import type { Legends } from '../art/legend-art';
import { BOXED_SCALE } from '../table/table-places';
import type { SoloPlaces } from './places';

export function paintSoloTable(
  places: SoloPlaces,
  scale: number,
  legends: Legends,
): HTMLCanvasElement {
  const { size, cardScale, circle, legend, shoe, tray, rack } = places;
  return paintSoloFelt(size, scale, (brush) => {
    const at = ({ x, y, rotation = 0 }: Pose, zoom: number, draw: () => void): void =>
      placed(brush, x, y, rotation, () => {
        brush.scale(zoom, zoom);
        draw();
      });
    const lettering = cardScale * 0.72;
    at(legend, lettering, () => drawNarrowLegends(brush, legends, (size.width - 28) / lettering));
    at(circle, cardScale, () => drawBettingCircle(brush, circle.radius / cardScale));
    at(rack, cardScale * 0.5, () => drawChipRack(brush));
    at(shoe, (shoe.scale ?? 1) / BOXED_SCALE, () => drawShoe(brush));
    at(tray, (tray.scale ?? 1) / BOXED_SCALE, () => drawDiscardTray(brush));
  });
}
