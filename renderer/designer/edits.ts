// Changes to a design that keep it a whole game, so that it always has odds to show.
import { labelValue, needsValues, testLabels } from '../../main/contract/games/stall';
import type { Device, PrizeTest, StallGame, TestKind } from '../../main/contract/games/stall';
import { firstTest } from '../../main/contract/games/stall-pieces';
import { sumOf } from '../../main/contract/money';

const prizesOf = (game: StallGame): StallGame['bets'][number]['prizes'] =>
  game.bets.flatMap(({ prizes }) => prizes);

export function hasValues(device: Device): boolean {
  return testLabels(device).every((label) => labelValue(device, label) !== null);
}

/** The least and the most that a test could find. */
export function reachOf(kind: TestKind, device: Device): [least: number, most: number] {
  if (kind === 'run' || !needsValues(kind)) return [kind === 'count' ? 0 : 1, device.count];
  const values = testLabels(device).map((label) => labelValue(device, label) ?? 0);
  const times = kind === 'total' ? device.count : 1;
  return [times * Math.min(...values), times * Math.max(...values)];
}

function mended(test: PrizeTest, device: Device): PrizeTest {
  const faces = test.faces?.filter((face) => testLabels(device, test.by).includes(face));
  const isLost = faces?.length === 0 || (needsValues(test.test) && !hasValues(device));
  if (isLost) return firstTest(device, test.device ?? 0);
  return faces?.length === test.faces?.length ? test : { ...test, faces };
}

/** Makes every rule fit the pieces as they now are. Says whether any rule had to change. */
export function mendRules(game: StallGame): boolean {
  const { devices } = game;
  for (const device of devices) {
    if (device.kind !== 'bag') continue;
    device.count = Math.min(
      device.count,
      sumOf(device.faces, ({ weight }) => weight),
    );
  }
  let hasChanged = false;
  for (const prize of devices[0] ? prizesOf(game) : []) {
    const before = prize.when;
    const kept = before.flatMap((test) => {
      const device = devices[test.device ?? 0];
      return device ? mended(test, device) : [];
    });
    prize.when = kept.length > 0 ? kept : [firstTest(devices[0]!, 0)];
    hasChanged ||= JSON.stringify(prize.when) !== JSON.stringify(before);
  }
  return hasChanged;
}

/** Its rules are left pointing at nothing, for `mendRules` to clear away. */
export function removeDevice(game: StallGame, index: number): void {
  game.devices.splice(index, 1);
  for (const test of prizesOf(game).flatMap(({ when }) => when)) {
    const { device = 0 } = test;
    if (device >= index) test.device = device === index ? -1 : device - 1;
  }
}

export function renameFace(game: StallGame, index: number, old: string, label: string): void {
  const device = game.devices[index];
  for (const face of device && 'faces' in device ? device.faces : []) {
    if (face.label === old) face.label = label;
  }
  for (const test of prizesOf(game).flatMap(({ when }) => when)) {
    if ((test.device ?? 0) !== index || !test.faces) continue;
    test.faces = test.faces.map((face) => (face === old ? label : face));
  }
}

/** The first of `name(1)`, `name(2)` … after those that there are, which is not taken. */
export function freshName(taken: readonly string[], name: (number: number) => string): string {
  let number = taken.length + 1;
  while (taken.includes(name(number))) number++;
  return name(number);
}
