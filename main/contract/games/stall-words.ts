// A stall game's rules in plain words, for its designer, its poster and its players.
import { plural, t } from '@lingui/core/macro';
import { i18n } from '../language';
import { sumOf } from '../money';
import type { CardAspect, Device, FractionText, PrizeTest } from './stall';

function listed(items: readonly string[], type: 'conjunction' | 'disjunction'): string {
  return new Intl.ListFormat(i18n.locale, { type }).format(items);
}

/** A label that the format fixes is translated. A pupil's own is left as it is. */
export function faceWords({ kind }: Device, label: string): string {
  if (kind === 'coins') return label === 'heads' ? t`heads` : t`tails`;
  if (kind !== 'cards') return label;
  const names: Partial<Record<string, string>> = {
    ...{ A: t`ace`, T: '10', J: t`jack`, Q: t`queen`, K: t`king` },
    ...{ s: t`spades`, h: t`hearts`, d: t`diamonds`, c: t`clubs`, red: t`red`, black: t`black` },
  };
  return names[label] ?? label;
}

export function kindName(kind: Device['kind']): string {
  return { dice: t`Dice`, coins: t`Coins`, spinner: t`Spinner`, bag: t`Bag`, cards: t`Cards` }[
    kind
  ];
}

/** Numbered only if the game has another of its kind. */
export function deviceName(devices: Device[], index: number): string {
  const { kind } = devices[index]!;
  const isOnly = devices.filter((device) => device.kind === kind).length === 1;
  return isOnly ? kindName(kind) : `${kindName(kind)} ${index + 1}`;
}

/** What is done with it in a play, as a sentence. */
export function deviceWords(device: Device): string {
  const { count } = device;
  if (device.kind === 'dice') {
    const { sides } = device;
    return plural(count, {
      one: `Roll # die with ${sides} sides.`,
      other: `Roll # dice with ${sides} sides.`,
    });
  }
  if (device.kind === 'coins')
    return plural(count, { one: 'Flip # coin.', other: 'Flip # coins.' });
  if (device.kind === 'cards') {
    return plural(count, {
      one: 'Draw # card from a deck of 52.',
      other: 'Draw # cards from a deck of 52.',
    });
  }
  const all = sumOf(device.faces, ({ weight }) => weight);
  const share = ({ label, weight }: (typeof device.faces)[number]): string =>
    `${weight}\u00a0×\u00a0“${label}”`;
  const faces = listed(device.faces.map(share), 'conjunction');
  return device.kind === 'bag'
    ? plural(count, {
        one: `Draw # marble from a bag of ${all}: ${faces}.`,
        other: `Draw # marbles, putting none back, from a bag of ${all}: ${faces}.`,
      })
    : plural(count, {
        1: `Spin a wheel of ${all} equal parts: ${faces}.`,
        other: `Make # spins of a wheel of ${all} equal parts: ${faces}.`,
      });
}

function amountWords({ is, min, max }: PrizeTest): string {
  if (is) return listed(is.map(String), 'disjunction');
  if (min === undefined) return t`${max ?? 0} or less`;
  return max === undefined ? t`${min} or more` : t`from ${min} to ${max}`;
}

function countWords(test: PrizeTest, device: Device, amount: string): string {
  const names = (test.faces ?? []).map((label) => faceWords(device, label));
  const faces = listed(names, 'disjunction');
  const only = test.is?.length === 1 ? test.is[0] : undefined;
  if (only === 0) return t`You do not get ${faces}`;
  if (only === 1 && device.count === 1) return t`You get ${faces}`;
  if (only !== undefined) {
    return plural(only, {
      1: `You get ${faces} exactly once`,
      other: `You get ${faces} exactly # times`,
    });
  }
  if (test.min === 1 && test.max === undefined) return t`You get ${faces} at least once`;
  return t`You get ${faces} ${amount} times`;
}

function measureWords(test: PrizeTest, device: Device): string {
  const amount = amountWords(test);
  const by: CardAspect | 'face' = device.kind === 'cards' ? (test.by ?? 'rank') : 'face';
  switch (test.test) {
    case 'count':
      return countWords(test, device, amount);
    case 'alike':
      return {
        face: t`The biggest matching group is ${amount}`,
        rank: t`The most of one rank is ${amount}`,
        suit: t`The most of one suit is ${amount}`,
        colour: t`The most of one colour is ${amount}`,
      }[by];
    case 'different':
      return {
        face: t`The number of different results is ${amount}`,
        rank: t`The number of different ranks is ${amount}`,
        suit: t`The number of different suits is ${amount}`,
        colour: t`The number of different colours is ${amount}`,
      }[by];
    case 'total':
      return t`The total is ${amount}`;
    case 'highest':
      return t`The highest is ${amount}`;
    case 'lowest':
      return t`The lowest is ${amount}`;
    case 'run':
      return t`The longest run of numbers in a row is ${amount}`;
  }
}

/** "The total is 8 or more". It names its device only if the game has several. */
export function testWords(test: PrizeTest, devices: Device[]): string {
  const index = test.device ?? 0;
  const rule = measureWords(test, devices[index]!);
  const device = deviceName(devices, index);
  return devices.length > 1 ? t`${device}: ${rule}` : rule;
}

/** All that must hold for a prize, as sentences. */
export function prizeWords(tests: PrizeTest[], devices: Device[]): string {
  return tests.map((test) => `${testWords(test, devices)}.`).join(' ');
}

/** The top and bottom of a fraction, with a true minus sign. A whole number has no bottom. */
export function fractionParts(fraction: FractionText): [top: string, bottom: string | null] {
  const [top = '0', bottom = null] = fraction.replace('-', '−').split('/');
  return [top, bottom];
}

export function fractionValue(fraction: FractionText): number {
  const [top = 0, bottom = 1] = fraction.split('/').map(Number);
  return top / bottom;
}
