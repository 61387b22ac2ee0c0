import { t } from '@lingui/core/macro';
import type { Device } from '../../../main/contract/games/stall';
import { testLabels } from '../../../main/contract/games/stall';
import { drawMs } from '../../../main/contract/games/stall-design';
import { moneyText } from '../../../main/contract/money';
import { paintPicture } from '../../pieces/brush';
import { ownSprite } from '../../stage/textures';
import type { Show } from '../game-screen';
import { artOf, paintDevices } from './art/devices-art';
import { rulesShown } from './words';

const SIZE = { width: 760, height: 440 };

/** Faces that the device could give. They are only for show, so need not be fair. */
export function facesForShow(device: Device, turn: number): string[] {
  const labels =
    device.kind === 'bag'
      ? device.faces.flatMap(({ label, weight }) =>
          Array<string>(Math.min(weight, device.count)).fill(label),
        )
      : testLabels(device).map((label, place) =>
          device.kind === 'cards' ? label + 'shdc'.charAt(place % 4) : label,
        );
  return Array.from(
    { length: device.count },
    (_, place) => labels[(turn * 7 + place) % labels.length]!,
  );
}

/** At a booth that is fixed to one stall. */
export async function playForShow({ layer, timeline, centre, turn }: Show): Promise<string> {
  const { name, devices, colour, costCents } = rulesShown();
  const [arts, faces] = [devices.map(artOf), devices.map((device) => facesForShow(device, turn))];
  const sprite = layer.addChild(
    ownSprite(
      (scale) => paintPicture(SIZE.width, SIZE.height, scale, (brush) => brush.resetTransform()),
      0.5,
    ),
  );
  sprite.texture.dynamic = true;
  const { source } = sprite.texture;
  const canvas = source.resource as HTMLCanvasElement;
  sprite.position.copyFrom(centre);
  await timeline.run(sprite, drawMs(devices), (progress) => {
    paintDevices(canvas, arts, { faces, progress, colour });
    source.update();
  });
  return t`${name}: ${{ cost: moneyText(costCents) }} a play`;
}
