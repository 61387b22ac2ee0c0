import { msg } from '@lingui/core/macro';
import { RANKS, SUITS } from '../../contract/games/cards';
import { testLabels } from '../../contract/games/stall';
import type { Device, PlayFaces, StallGame, WeightedFace } from '../../contract/games/stall';
import { sumOf } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { Random } from '../random';

const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** Every face that a device can give. */
export function facesOf(device: Device): WeightedFace[] {
  if ('faces' in device) return device.faces;
  const labels = device.kind === 'cards' ? DECK : testLabels(device);
  return labels.map((label) => ({ label, weight: 1 }));
}

/** Whether a face that has come up can come up again as easily. */
export function putsBack(device: Device): boolean {
  return device.kind !== 'bag' && device.kind !== 'cards';
}

function drawDevice(device: Device, random: Random): string[] {
  const left = facesOf(device).map((face) => ({ ...face }));
  return Array.from({ length: device.count }, () => {
    let place = random(sumOf(left, ({ weight }) => weight));
    const face = must(
      left.find(({ weight }) => (place -= weight) < 0),
      'face',
    );
    if (!putsBack(device)) face.weight--;
    return face.label;
  });
}

/** One play: every device once, afresh. */
export function drawFaces(game: StallGame, random: Random): PlayFaces {
  return game.devices.map((device) => drawDevice(device, random));
}

function checkDeviceFaces(device: Device, labels: string[], field: string): void {
  const { count } = device;
  const given = labels.length;
  if (given !== count)
    throw new Refusal('invalid', msg`${field} must list ${count}, not ${given}.`);
  const faces = facesOf(device);
  for (const label of labels) {
    const held = faces.find((known) => known.label === label)?.weight;
    const face = JSON.stringify(label);
    if (held === undefined) {
      throw new Refusal('invalid', msg`${field} has ${face}, which the device lacks.`);
    }
    const times = labels.filter((other) => other === label).length;
    if (!putsBack(device) && times > held) {
      throw new Refusal(
        'invalid',
        msg`${field} has ${face} ${times} times, but the device holds only ${held}.`,
      );
    }
  }
}

/** Refuses faces that the game's devices cannot give. */
export function checkFaces({ devices }: StallGame, faces: PlayFaces): void {
  const [count, given] = [devices.length, faces.length];
  if (given !== count) {
    throw new Refusal(
      'invalid',
      msg`faces must have one list for each device: ${count}, not ${given}.`,
    );
  }
  devices.forEach((device, index) =>
    checkDeviceFaces(device, faces[index] ?? [], `faces.${index}`),
  );
}
