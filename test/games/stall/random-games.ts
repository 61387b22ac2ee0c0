import { labelValue, testLabels } from '../../../main/contract/games/stall';
import type { PrizeTest } from '../../../main/contract/games/stall';
import { pick } from '../../../main/games/random';
import { drawFaces } from '../../../main/games/stall/devices';
import { measure } from '../../../main/games/stall/play';
import { gameOf, times } from './cases';

const LABEL_SETS = [
  ['red', 'gold', '3', '__proto__', 'Red'],
  ['5', '-1', '0', '1', '2'],
  ['10', '9', '7', '07', '8'],
];

/** `room` is about how many results the device may have. */
function randomDevice(random, room) {
  const kind = pick(['dice', 'coins', 'spinner', 'bag', ...(room >= 52 ? ['cards'] : [])], random);
  const countFor = (pieces, most) =>
    Math.max(1, Math.min(most, Math.floor(Math.log(room) / Math.log(pieces))) - random(2));
  if (kind === 'cards') return { kind, count: room > 1326 ? 2 : 1 };
  if (kind === 'coins') return { kind, count: countFor(2, 20) };
  const sides = 2 + random(pick([5, 19], random));
  if (kind === 'dice') return { kind, sides, count: countFor(sides, 6) };
  const labels = pick(LABEL_SETS, random).slice(0, 2 + random(4));
  const faces = labels.map((label) => ({ label, weight: 1 + random(3) }));
  const pieces = faces.reduce((sum, { weight }) => sum + weight, 0);
  return {
    kind,
    faces,
    count:
      kind === 'bag' ? countFor(Math.max(2, pieces / 2), Math.min(6, pieces)) : countFor(pieces, 6),
  };
}

/** Its numbers come from real draws, so that it often holds and often fails. */
export function randomTest(devices, random) {
  const index = random(devices.length);
  const device = devices[index];
  const hasValues = testLabels(device).every((label) => labelValue(device, label) !== null);
  const kinds = ['count', 'count', 'alike', 'different'];
  const kind = pick(hasValues ? [...kinds, 'total', 'highest', 'lowest', 'run'] : kinds, random);
  const test: PrizeTest = { test: kind, device: index };
  if (device.kind === 'cards' && kinds.includes(kind))
    test.by = pick(['rank', 'suit', 'colour'], random);
  const labels = testLabels(device, test.by);
  if (kind === 'count') test.faces = times(1 + random(labels.length), () => pick(labels, random));
  const seen = () => measure(test, device, drawFaces(gameOf(devices), random)[index]);
  const [min, max] = [seen(), seen()].sort((a, b) => a - b);
  return {
    ...test,
    ...pick([{ is: [min] }, { is: [min, max] }, { min }, { max }, { min, max }], random),
  };
}

export function randomBets(devices, random, bets, prizes) {
  return times(bets, (bet) => ({
    name: `Bet ${bet}`,
    prizes: times(prizes, (prize) => ({
      name: `Prize ${prize}`,
      prizeCents: random(2000),
      when: times(1 + random(4), () => randomTest(devices, random)),
    })),
  }));
}

/** Small enough to count play by play. */
export function randomGame(random) {
  const deviceCount = 1 + random(3);
  const devices = times(deviceCount, () => randomDevice(random, [3000, 60, 14][deviceCount - 1]));
  const bets = randomBets(devices, random, 1 + random(2), 1 + random(12));
  return { name: 'Random', costCents: 100 * (1 + random(5)), devices, bets };
}
